import { defineConfig } from "vitest/config";

// Tests import the packages' source, so a failure points at the line that caused it.
const conditions = ["shadowdrop-source"];

/** One journey through each part of the game. The other tests in browsers take too long for every run. */
export const journeys =
  "apps/web/browser-tests/{home,room-match,room-guests,solo,daily,replay,routes,tournament}.test.ts";

export default defineConfig({
  resolve: { conditions },
  ssr: { resolve: { conditions } },
  test: {
    include: ["{packages,apps}/*/{src,languages}/**/*.test.{ts,tsx}", journeys],
    exclude: ["**/node_modules/**", "apps/bench/**"],
    setupFiles: ["./vitest.setup.ts"],
    // These only catch hangs: no test measures speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Half of a browser or server test is waiting, so three keep two cores busy.
    maxWorkers: 3,
  },
});
