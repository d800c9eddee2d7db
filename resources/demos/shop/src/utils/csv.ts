import { ShopError } from './errors';

type Cell = string | number | null;

function encodeCell(cell: Cell): string {
  if (typeof cell !== 'string') return String(cell ?? '');
  // Spreadsheets run text that starts like a formula.
  const text = /^[=+\-@]/.test(cell) ? `'${cell}` : cell;
  return /[",\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export function toCsv(rows: Cell[][]): string {
  return rows.map((row) => row.map(encodeCell).join(',') + '\r\n').join('');
}

export function parseCsv(text: string): string[][] {
  const rows: string[][] = [];
  let row: string[] = [];
  let cell = '';
  let quoted = false;

  const input = text.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n') + '\n';
  for (let i = 0; i < input.length; i++) {
    const character = input[i];
    if (character === '"') {
      if (quoted && input[i + 1] === '"') cell += input[++i];
      else quoted = !quoted;
    } else if (quoted || (character !== ',' && character !== '\n')) {
      cell += character;
    } else {
      row.push(cell);
      cell = '';
      if (character === '\n') {
        if (row.some(Boolean)) rows.push(row);
        row = [];
      }
    }
  }
  if (quoted)
    throw new ShopError('The CSV has a quotation mark that is never closed.');
  return rows;
}
