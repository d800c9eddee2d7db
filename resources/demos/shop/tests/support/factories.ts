import { addAddress } from '../../src/accounts/addresses';
import { createUser, setRole, User } from '../../src/accounts/users';
import { hashPassword } from '../../src/auth/passwords';
import { Role } from '../../src/auth/permissions';
import { createCart, setQuantity } from '../../src/cart/carts';
import { createCategory } from '../../src/catalogue/categories';
import { createProduct, setProductStatus } from '../../src/catalogue/products';
import { addVariant } from '../../src/catalogue/variants';
import { chooseAddress, chooseMethod } from '../../src/checkout/steps';
import { adjustStock } from '../../src/stock/levels';
import { newToken } from '../../src/utils/tokens';

export const password = newToken();
const passwordHash = await hashPassword(password);
let serial = 0;

export function makeUser(role: Role = 'customer'): User {
  const user = createUser(
    `${role}${++serial}@example.com`,
    `Test ${role}`,
    passwordHash,
  );
  setRole(user.id, role);
  return { ...user, role };
}

export function makeProduct({
  name = 'Stoneware mug',
  price = 1800,
  stock = 10,
} = {}) {
  const categoryId = createCategory('Tableware');
  const fields = {
    name,
    description: '',
    categoryId,
    taxClass: 'standard' as const,
  };
  const id = createProduct(fields);
  const sku = `SKU-${++serial}`;
  const variantId = addVariant(id, {
    sku,
    label: 'One size',
    price,
    grams: 400,
  });
  adjustStock(variantId, stock, 'Delivery');
  setProductStatus(id, 'live');
  return { id, fields, sku, variantId };
}

/** A customer on the last step of checkout, with standard delivery in Germany. */
export function makeBuyer(variantId: number, quantity = 1) {
  const user = makeUser();
  const cart = createCart(user.id);
  const address = {
    recipient: 'Reception',
    street: 'Example Road 1',
    postcode: '12345',
  };
  setQuantity(cart.id, variantId, quantity);
  chooseAddress(
    cart,
    addAddress(user.id, { ...address, city: 'Exampleton', country: 'DE' }),
  );
  chooseMethod(cart, 'standard');
  return { user, cart };
}
