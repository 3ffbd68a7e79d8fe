import { defineConfig } from "vitest/config";
import all from "./vitest.config.ts";

// The tests in Firefox and WebKit. They never skip: a missing browser fails them.
export default defineConfig({
  ...all,
  test: {
    ...all.test,
    include: ["apps/web/cross-browser-tests/*.test.ts"],
    expect: { poll: { timeout: 15_000 } },
    maxWorkers: 1,
  },
});
