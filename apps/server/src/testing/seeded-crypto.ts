import { mulberry32 } from "@shadowdrop/engine";
import { beforeEach } from "vitest";

let random = mulberry32(1);
beforeEach(() => {
  random = mulberry32(1);
});

/** For `vi.mock("node:crypto")`: each test is dealt the same seeds of attempts on every run. */
export function withSeededSeeds(crypto) {
  return { ...crypto, randomInt: (...range) => (range[0] === 2 ** 32 ? random() : crypto.randomInt(...range)) };
}
