import { defineConfig } from 'vitest/config';

// Run by .ci/package, which makes the installations.
export default defineConfig({ test: { include: ['test/package/*.test.ts'], testTimeout: 600_000 } });
