import fc from "fast-check";
import { beforeEach, vi } from "vitest";
import { mulberry32 } from "./packages/engine/src/sequence";

// Every test is seeded, so a failure repeats. PROPERTY_SEED explores other cases.
const seed = Number(process.env.PROPERTY_SEED ?? 1);
fc.configureGlobal({ seed });

let random = mulberry32(seed);
beforeEach(() => {
  random = mulberry32(seed);
});

// A server in the test's own process draws its pieces, pairings and codes this way. Secrets stay random.
vi.mock("node:crypto", async (real) => {
  const crypto = await real<typeof import("node:crypto")>();
  return { ...crypto, randomInt: (below: number) => (below === 2 ** 32 ? random() : crypto.randomInt(below)) };
});
