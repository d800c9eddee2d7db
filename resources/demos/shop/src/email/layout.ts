import { config } from '../config';
import { absoluteUrl } from '../utils/urls';

export interface Mail {
  subject: string;
  text: string;
  html: string;
}

/** A paragraph, a list, or a link. Links may be paths on the shop. */
type Part = string | string[] | { label: string; href: string };

function escape(text: string): string {
  return text.replace(
    /[&<>"']/g,
    (character) => `&#${character.charCodeAt(0)};`,
  );
}

function asText(part: Part): string {
  if (typeof part === 'string') return part;
  if (Array.isArray(part)) return part.map((item) => `- ${item}`).join('\n');
  return `${part.label}: ${absoluteUrl(part.href)}`;
}

function asHtml(part: Part): string {
  if (typeof part === 'string') return `<p>${escape(part)}</p>`;
  if (Array.isArray(part))
    return `<ul>${part.map((i) => `<li>${escape(i)}</li>`).join('')}</ul>`;
  const href = escape(absoluteUrl(part.href));
  return `<p><a href="${href}" style="color:#9c4221">${escape(part.label)}</a></p>`;
}

/** Builds the plain and the HTML version from the same parts. */
export function compose(subject: string, ...parts: Part[]): Mail {
  const body = [...parts, config.shopName];
  return {
    subject,
    text: body.map(asText).join('\n\n'),
    html: `<div style="max-width:560px;font:16px/1.5 sans-serif">${body.map(asHtml).join('')}</div>`,
  };
}
