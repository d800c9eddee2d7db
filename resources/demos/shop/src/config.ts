import { z } from 'zod';

const env = z
  .object({
    NODE_ENV: z.string().default('development'),
    PORT: z.coerce.number().int().positive().default(3000),
    SHOP_URL: z.string().url().default('https://shop.example.com'),
    DATABASE_FILE: z.string().default('shop.sqlite'),
    LOG_LEVEL: z.enum(['debug', 'info', 'warn', 'error']).default('info'),
    SMTP_URL: z.string().optional(),
    PAYMENT_API_KEY: z.string().default(''),
    PAYMENT_WEBHOOK_KEY: z.string().default(''),
    CARRIER_API_KEY: z.string().default(''),
  })
  .parse(process.env);

const production = env.NODE_ENV === 'production';

for (const name of [
  'PAYMENT_API_KEY',
  'PAYMENT_WEBHOOK_KEY',
  'CARRIER_API_KEY',
] as const) {
  if (production && !env[name])
    throw new Error(`${name} must be set in production`);
}

export const config = {
  production,
  shopName: 'Larder & Loom',
  port: env.PORT,
  shopUrl: env.SHOP_URL,
  imageOrigin: 'https://images.example.com',
  databaseFile: env.DATABASE_FILE,
  logLevel: env.LOG_LEVEL,
  mail: {
    smtpUrl: env.SMTP_URL,
    from: 'hello@example.com',
    purchasing: 'purchasing@example.com',
  },
  payments: {
    origin: 'https://pay.example.com',
    apiKey: env.PAYMENT_API_KEY,
    webhookKey: env.PAYMENT_WEBHOOK_KEY,
  },
  carrier: {
    origin: 'https://parcels.example.com',
    apiKey: env.CARRIER_API_KEY,
  },
};
