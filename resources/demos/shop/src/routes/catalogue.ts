import { Router } from 'express';
import { isWished } from '../accounts/wishlist';
import {
  allCategories,
  breadcrumbs,
  findCategory,
  subtreeIds,
} from '../catalogue/categories';
import { imagesOf } from '../catalogue/images';
import { findLiveProduct, productsIn } from '../catalogue/products';
import { relatedTo } from '../catalogue/recommendations';
import { searchProducts } from '../catalogue/search';
import { variantsOf } from '../catalogue/variants';
import { ratingOf } from '../reviews/ratings';
import { publishedReviews } from '../reviews/reviews';
import { found } from '../utils/errors';

export const catalogueRouter = Router();

catalogueRouter.get('/categories/:slug', (req, res) => {
  const category = found(findCategory(req.params.slug), 'category');
  const sort = String(req.query.sort ?? 'newest');
  res.render('catalogue/category', {
    category,
    sort,
    children: allCategories().filter((other) => other.parentId === category.id),
    page: productsIn(subtreeIds(category.id), sort, req.query.page),
  });
});

catalogueRouter.get('/products/:slug', (req, res) => {
  const product = found(findLiveProduct(req.params.slug), 'product');
  if (product.slug !== req.params.slug)
    return res.redirect(301, `/products/${product.slug}`);

  res.render('catalogue/product', {
    product,
    trail: breadcrumbs(product.categoryId),
    variants: variantsOf(product.id),
    images: imagesOf(product.id),
    rating: ratingOf(product.id),
    reviews: publishedReviews(product.id),
    related: relatedTo(product),
    wished: req.user ? isWished(req.user.id, product.id) : false,
  });
});

catalogueRouter.get('/search', (req, res) => {
  const query = String(req.query.q ?? '').trim();
  const products = searchProducts(query);

  // Picking a suggestion submits the product's exact name.
  const exact = products.find((product) => product.name === query);
  if (exact) return res.redirect(`/products/${exact.slug}`);
  res.render('catalogue/search', { query, products });
});
