import { Router } from 'express';
import { bestSellers, newArrivals } from '../catalogue/recommendations';

const ROW = 4;

export const homeRouter = Router();

homeRouter.get('/', (_req, res) => {
  const popular = bestSellers(ROW);
  const shown = new Set(popular.map((product) => product.id));
  const arrivals = newArrivals(2 * ROW).filter(
    (product) => !shown.has(product.id),
  );
  res.render('home', { popular, arrivals: arrivals.slice(0, ROW) });
});
