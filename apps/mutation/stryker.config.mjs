// `npm run mutate`. Paths are from the root of the checkout.
export default {
  plugins: [import.meta.resolve("@stryker-mutator/vitest-runner")],
  testRunner: "vitest",
  vitest: { configFile: "apps/mutation/vitest.config.ts", related: false },
  // All that the two main entries are made of.
  mutate: ["packages/{engine,clock}/src/*.ts", "!**/*.test.ts"],
  ignorePatterns: [
    "/apps/*",
    "!/apps/mutation",
    "/packages/*",
    "!/packages/engine",
    "!/packages/clock",
    "/docs",
    "dist",
  ],
  concurrency: 1,
  // A timeout counts as a kill, so a busy machine must not cause one. An endless loop is mostly caught by its hit count.
  timeoutMS: 30_000,
  incremental: true,
  incrementalFile: "apps/mutation/reports/incremental.json",
  tempDirName: "apps/mutation/.stryker-tmp",
  // Stryker would rewrite the tsconfig with a TypeScript of its own, and the tests need none.
  tsconfigFile: "none",
  reporters: ["progress", "clear-text", "html"],
  clearTextReporter: { reportTests: false, reportMutants: false },
  htmlReporter: { fileName: "apps/mutation/reports/index.html" },
  thresholds: { high: 90, low: 90, break: 90 },
};
