import { Router } from 'express';
import { z } from 'zod';
import { audit } from '../../admin/audit';
import { allCategories } from '../../catalogue/categories';
import { addImage, imageForm, imagesOf } from '../../catalogue/images';
import { importPrices } from '../../catalogue/priceImport';
import {
  allProducts,
  createProduct,
  findProduct,
  productForm,
  setProductStatus,
  updateProduct,
} from '../../catalogue/products';
import { addVariant, variantForm, variantsOf } from '../../catalogue/variants';
import { found } from '../../utils/errors';

export const productAdmin = Router();

const productAt = (id: string) => found(findProduct(Number(id)), 'product');

productAdmin.get('/', (req, res) => {
  res.render('admin/products', {
    page: allProducts(req.query.page),
    categories: allCategories(),
  });
});

productAdmin.post('/', (req, res) => {
  const id = createProduct(productForm.parse(req.body));
  audit(req.user!, 'product.create', id);
  res.redirect(`/admin/products/${id}`);
});

productAdmin.post('/prices', (req, res) => {
  const changed = importPrices(String(req.body.csv ?? ''));
  audit(req.user!, 'product.reprice', 'import', `${changed} changed`);
  res.flash(`Prices changed: ${changed}.`);
  res.redirect('/admin/products');
});

productAdmin.get('/:id', (req, res) => {
  const product = productAt(req.params.id);
  res.render('admin/product', {
    product,
    categories: allCategories(),
    variants: variantsOf(product.id),
    images: imagesOf(product.id),
  });
});

productAdmin.post('/:id', (req, res) => {
  const { id } = productAt(req.params.id);
  const status = z.enum(['draft', 'live', 'archived']).parse(req.body.status);
  updateProduct(id, productForm.parse(req.body), String(req.body.slug ?? ''));
  setProductStatus(id, status);
  audit(req.user!, 'product.update', id, status);
  res.flash('Product saved.');
  res.redirect('/admin/products');
});

productAdmin.post('/:id/variants', (req, res) => {
  const { id } = productAt(req.params.id);
  const variant = variantForm.parse(req.body);
  addVariant(id, variant);
  audit(req.user!, 'variant.create', variant.sku);
  res.redirect(`/admin/products/${id}#variants`);
});

productAdmin.post('/:id/images', (req, res) => {
  const { id } = productAt(req.params.id);
  const image = imageForm.parse(req.body);
  addImage(id, image);
  audit(req.user!, 'image.add', id, image.file);
  res.redirect(`/admin/products/${id}#images`);
});
