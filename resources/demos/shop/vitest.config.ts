import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.ts'],
    setupFiles: ['tests/support/setup.ts'],
    restoreMocks: true,
    env: {
      DATABASE_FILE: ':memory:',
      LOG_LEVEL: 'error',
      TZ: 'UTC',
    },
  },
});
