import { all, insert, one } from '../db/connection';
import { uniqueSlug } from '../utils/slug';

export interface Category {
  id: number;
  parentId: number | null;
  slug: string;
  name: string;
}

export function allCategories(): Category[] {
  return all('SELECT * FROM categories ORDER BY position, name');
}

export function topCategories(): Category[] {
  return allCategories().filter((category) => category.parentId === null);
}

export function findCategory(slug: string): Category | undefined {
  return one('SELECT * FROM categories WHERE slug = ?', slug);
}

/** The category's id and the ids of everything beneath it. */
export function subtreeIds(id: number): number[] {
  return all<{ id: number }>(
    `WITH RECURSIVE tree (id) AS (
       SELECT ? UNION SELECT c.id FROM categories c JOIN tree ON c.parent_id = tree.id
     ) SELECT id FROM tree`,
    id,
  ).map((row) => row.id);
}

export function breadcrumbs(id: number): Category[] {
  const byId = new Map(
    allCategories().map((category) => [category.id, category]),
  );
  const trail: Category[] = [];
  for (let step = byId.get(id); step; step = byId.get(step.parentId ?? 0))
    trail.unshift(step);
  return trail;
}

export function createCategory(
  name: string,
  parentId: number | null = null,
): number {
  const slug = uniqueSlug(
    name,
    (candidate) => findCategory(candidate) !== undefined,
  );
  return insert(
    'INSERT INTO categories (parent_id, slug, name) VALUES (?, ?, ?)',
    parentId,
    slug,
    name,
  );
}
