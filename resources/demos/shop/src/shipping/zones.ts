export type Zone = 'home' | 'near' | 'far';

interface Country {
  name: string;
  zone: Zone;
  postcode: RegExp;
}

export const COUNTRIES: Record<string, Country> = {
  DE: { name: 'Germany', zone: 'home', postcode: /^\d{5}$/ },
  AT: { name: 'Austria', zone: 'near', postcode: /^\d{4}$/ },
  BE: { name: 'Belgium', zone: 'near', postcode: /^[1-9]\d{3}$/ },
  // Overseas departments (97, 98) are outside the carrier's contract.
  FR: { name: 'France', zone: 'near', postcode: /^(?!9[78])\d{5}$/ },
  LU: { name: 'Luxembourg', zone: 'near', postcode: /^(L-)?\d{4}$/ },
  NL: { name: 'Netherlands', zone: 'near', postcode: /^\d{4} ?[A-Z]{2}$/ },
  IE: { name: 'Ireland', zone: 'far', postcode: /^[A-Z]\d[\dW] ?[A-Z\d]{4}$/ },
  IT: { name: 'Italy', zone: 'far', postcode: /^\d{5}$/ },
  PT: { name: 'Portugal', zone: 'far', postcode: /^\d{4}-\d{3}$/ },
  // The Canary Islands, Ceuta and Melilla would need customs papers.
  ES: { name: 'Spain', zone: 'far', postcode: /^(?!35|38|51|52)\d{5}$/ },
};

export function countryChoices(): { code: string; name: string }[] {
  return Object.entries(COUNTRIES).map(([code, { name }]) => ({ code, name }));
}
