import { defineConfig } from "vitest/config";

const setupFiles = ["tests/older-node.ts"];

// The limits are generous because tests wait on conditions: only a failure ever reaches one.
const inBrowser = (name: string) => ({
  test: {
    name,
    setupFiles,
    include: [`tests/${name}/*.test.ts`],
    testTimeout: 300_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 60_000 } },
  },
});

export default defineConfig({
  test: {
    fileParallelism: false,
    projects: [
      {
        test: { name: "unit", setupFiles, include: ["tests/unit/*.test.ts"], testTimeout: 60_000 },
      },
      inBrowser("browser"),
      inBrowser("site"),
    ],
  },
});
