import { z } from 'zod';
import { config } from '../config';
import { all, run } from '../db/connection';

// The image host only renders these widths.
const WIDTHS = [160, 480, 960, 1600];

export const imageForm = z.object({
  file: z
    .string()
    .trim()
    .regex(/^[\w-]+\.(jpg|png|webp)$/, 'Give a file name such as pan-24.jpg'),
  alt: z
    .string()
    .trim()
    .min(5, 'Describe the picture for people who cannot see it')
    .max(160),
});

type Image = z.infer<typeof imageForm>;

export function imageUrl(file: string | null, width: number): string {
  const rendered =
    WIDTHS.find((candidate) => candidate >= width) ?? WIDTHS.at(-1);
  return `${config.imageOrigin}/w${rendered}/${file ?? 'no-photo.png'}`;
}

export function imagesOf(productId: number): Image[] {
  return all(
    'SELECT file, alt FROM images WHERE product_id = ? ORDER BY position',
    productId,
  );
}

export function addImage(productId: number, image: Image): void {
  run(
    `INSERT INTO images (product_id, file, alt, position)
     SELECT @productId, @file, @alt, COALESCE(MAX(position), 0) + 1
     FROM images WHERE product_id = @productId`,
    { ...image, productId },
  );
}
