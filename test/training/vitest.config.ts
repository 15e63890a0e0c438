import { defineConfig } from 'vitest/config';

// The first test also waits for uv to download PyTorch.
export default defineConfig({
  test: { include: ['test/training/*.test.ts'], testTimeout: 600_000, hookTimeout: 1_200_000 },
});
