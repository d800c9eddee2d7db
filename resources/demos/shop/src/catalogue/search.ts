import { all } from '../db/connection';
import { slugify } from '../utils/slug';
import { ProductCard } from './products';

const STOP_WORDS = new Set(['a', 'and', 'for', 'of', 'the', 'with']);

// Words that customers search for and our descriptions do not use.
const SYNONYMS = new Map([
  ['skillet', 'pan'],
  ['dishcloth', 'towel'],
  ['cocotte', 'casserole'],
]);

function terms(text: string): string[] {
  return text
    .split(/[\s-]+/)
    .map(slugify)
    .filter((word) => word && !STOP_WORDS.has(word))
    .map((word) => word.replace(/(?<=\w{2}[^s])s$/, ''))
    .map((word) => SYNONYMS.get(word) ?? word);
}

/** Every word must match. The range is a few hundred products, so a scan is quick enough. */
export function searchProducts(query: string, limit = 48): ProductCard[] {
  const wanted = terms(query.slice(0, 100));
  if (wanted.length === 0) return [];

  return all<ProductCard & { description: string }>(
    'SELECT * FROM product_cards ORDER BY name',
  )
    .map((card) => {
      const name = terms(card.name);
      const description = terms(card.description);
      const scores = wanted.map((term): number => {
        if (name.some((word) => word.startsWith(term))) return 3;
        return description.includes(term) ? 1 : 0;
      });
      return {
        card,
        score: scores.includes(0) ? 0 : scores.reduce((a, b) => a + b),
      };
    })
    .filter((hit) => hit.score > 0)
    .sort((a, b) => b.score - a.score)
    .slice(0, limit)
    .map((hit) => hit.card);
}
