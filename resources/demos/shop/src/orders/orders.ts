import { PostalAddress } from '../accounts/addresses';
import { all, one } from '../db/connection';
import { Method } from '../shipping/rates';
import { found, NotFoundError } from '../utils/errors';
import { Cents } from '../utils/money';
import { Page, paginate } from '../utils/pagination';
import { OrderStatus } from './status';

export interface Order {
  id: number;
  number: string;
  userId: number;
  email: string;
  status: OrderStatus;
  address: PostalAddress;
  method: Method;
  subtotal: Cents;
  discount: Cents;
  delivery: Cents;
  tax: Cents;
  total: Cents;
  createdAt: string;
}

export interface OrderLine {
  id: number;
  variantId: number;
  name: string;
  price: Cents;
  quantity: number;
  grams: number;
}

type Row = Omit<Order, 'address'> & { address: string };
type Summary = Omit<Order, 'address'>;

function load(column: 'id' | 'number', value: number | string): Order {
  const row = found(
    one<Row>(`SELECT * FROM orders WHERE ${column} = ?`, value),
    'order',
  );
  return { ...row, address: JSON.parse(row.address) };
}

export function getOrder(number: string): Order {
  return load('number', number);
}

export function getOrderById(id: number): Order {
  return load('id', id);
}

/** Someone else's order looks the same as one that does not exist. */
export function getOwnOrder(userId: number, number: string): Order {
  const order = getOrder(number);
  if (order.userId !== userId) throw new NotFoundError('order');
  return order;
}

export function orderLines(orderId: number): OrderLine[] {
  return all(
    'SELECT * FROM order_lines WHERE order_id = ? ORDER BY id',
    orderId,
  );
}

export function ordersOf(userId: number, page: unknown): Page<Summary> {
  return paginate(
    'SELECT * FROM orders WHERE user_id = ? ORDER BY id DESC',
    [userId],
    page,
    10,
  );
}

export function searchOrders(
  status: string,
  query: string,
  page: unknown,
): Page<Summary> {
  return paginate(
    `SELECT * FROM orders
     WHERE ? IN ('', status) AND instr(lower(number || ' ' || email), lower(?)) > 0
     ORDER BY id DESC`,
    [status, query],
    page,
    50,
  );
}
