import { mergeConfig } from "vitest/config";
import all from "./vitest.config.ts";

// The tests that need no build, server or browser, less those that play hundreds of rounds.
export default mergeConfig(all, {
  test: {
    exclude: [
      "apps/server/**",
      "apps/web/browser-tests/**",
      "apps/terminal/src/**/{cli,command,destinations,identity}.test.ts",
      "apps/simulator/src/*.test.ts",
    ],
  },
});
