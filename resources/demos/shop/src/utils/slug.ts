const SPELLED_OUT: Record<string, string> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  '&': ' and ',
};
const MAX_LENGTH = 60;

export function slugify(text: string): string {
  return text
    .toLowerCase()
    .replace(/[ßæœø&]/g, (character) => SPELLED_OUT[character])
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .replace(/[^a-z0-9]+/g, '-')
    .slice(0, MAX_LENGTH)
    .replace(/^-|-$/g, '');
}

/** Appends -2, -3 and so on until the slug is free. */
export function uniqueSlug(
  text: string,
  isTaken: (slug: string) => boolean,
): string {
  const base = slugify(text) || 'item';
  let slug = base;
  for (let suffix = 2; isTaken(slug); suffix++) slug = `${base}-${suffix}`;
  return slug;
}
