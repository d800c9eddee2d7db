export type Role = 'customer' | 'warehouse' | 'support' | 'owner';

const GRANTS = {
  orders: ['warehouse', 'support'],
  stock: ['warehouse'],
  refunds: ['support'],
  reviews: ['support'],
  customers: ['support'],
  products: [],
  coupons: [],
  reports: [],
} satisfies Record<string, Role[]>;

export type Permission = keyof typeof GRANTS;

export function isStaff(user?: { role: Role }): boolean {
  return user !== undefined && user.role !== 'customer';
}

/** Owners can do everything, so the table above leaves them out. */
export function can(
  user: { role: Role } | undefined,
  permission: Permission,
): boolean {
  if (!user) return false;
  return (
    user.role === 'owner' || (GRANTS[permission] as Role[]).includes(user.role)
  );
}
