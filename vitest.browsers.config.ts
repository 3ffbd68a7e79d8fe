import { defineConfig, type TestProjectInlineConfiguration } from "vitest/config";
import all, { journeys } from "./vitest.config.ts";

const project = (test: TestProjectInlineConfiguration["test"]): TestProjectInlineConfiguration => ({
  ...all,
  test: { ...all.test, ...test },
});

export default defineConfig({
  test: {
    projects: [
      project({
        name: "chromium",
        include: ["apps/web/browser-tests/**/*.test.ts"],
        exclude: [journeys],
        maxWorkers: 2,
      }),
      // Afterwards and alone. These never skip: a missing browser fails them.
      project({
        name: "others",
        include: ["apps/web/cross-browser-tests/*.test.ts"],
        expect: { poll: { timeout: 15_000 } },
        maxWorkers: 1,
        sequence: { groupOrder: 1 },
      }),
    ],
  },
});
