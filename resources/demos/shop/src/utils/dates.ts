export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

const display = new Intl.DateTimeFormat('en-IE', {
  dateStyle: 'medium',
  timeZone: 'Europe/Berlin',
});

/** Now plus an offset, in the UTC format of SQLite's CURRENT_TIMESTAMP. */
export function sqlTime(offsetMs = 0): string {
  return new Date(Date.now() + offsetMs)
    .toISOString()
    .slice(0, 19)
    .replace('T', ' ');
}

export function sqlDate(offsetMs = 0): string {
  return sqlTime(offsetMs).slice(0, 10);
}

export function formatDate(value: string | Date): string {
  const date =
    typeof value === 'string' ? new Date(`${value.replace(' ', 'T')}Z`) : value;
  return display.format(date);
}

/** Skips weekends. Public holidays are covered by the slack in our estimates. */
export function addWorkingDays(start: Date, days: number): Date {
  const date = new Date(start);
  while (days > 0) {
    date.setUTCDate(date.getUTCDate() + 1);
    if (date.getUTCDay() % 6 !== 0) days--;
  }
  return date;
}
