import { config } from '../config';

export function absoluteUrl(path: string): string {
  return new URL(path, config.shopUrl).toString();
}

/**
 * Returns the value if it is a path on this site, and the fallback otherwise.
 * Use it on anything from the browser that becomes the target of a redirect.
 */
export function localPath(value: unknown, fallback: string): string {
  if (typeof value !== 'string') return fallback;
  return /^\/(?!\/)[^\\\s]*$/.test(value) ? value : fallback;
}

/** Changes some query parameters and keeps the rest. An empty value removes one. */
export function withQuery(
  url: string,
  changes: Record<string, string | number>,
): string {
  const { pathname, searchParams } = new URL(url, config.shopUrl);
  for (const [name, value] of Object.entries(changes)) {
    if (value === '') searchParams.delete(name);
    else searchParams.set(name, String(value));
  }
  return searchParams.size > 0 ? `${pathname}?${searchParams}` : pathname;
}
