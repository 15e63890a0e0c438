import { defineConfig } from 'vitest/config';

const common = {
  include: ['test/schemathesis/*.fuzz.ts'],
  testTimeout: 1_800_000,
  hookTimeout: 180_000,
  // Selections stop for want of a model instead of downloading one, and faults are logged in full.
  env: { HAMZABAN_EMBEDDING_MODEL: '/no/model/here', HAMZABAN_DEBUG: '1' },
};

export default defineConfig({
  test: {
    projects: [
      { test: { ...common, name: 'embedded' } },
      { test: { ...common, name: 'postgres', globalSetup: ['test/support/postgres.ts'] } },
    ],
  },
});
