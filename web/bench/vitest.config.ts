import { defineConfig } from "vitest/config";

const limits = {
  testTimeout: 600_000,
  hookTimeout: 120_000,
  expect: { poll: { timeout: 60_000 } },
};

export default defineConfig({
  test: { include: ["bench/{game,journal,tree}.ts"], fileParallelism: false, ...limits },
});
