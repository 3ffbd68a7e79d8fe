import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { recall, remember } from "./storage";
import { versioned } from "./versioned";

beforeEach(() => {
  const items = new Map();
  vi.stubGlobal("localStorage", { getItem: (key) => items.get(key), setItem: (key, text) => items.set(key, text) });
});
afterEach(() => vi.unstubAllGlobals());

const first = versioned("delay", []);
const third = versioned("delay", [
  ({ frames }) => ({ seconds: frames / 60 }),
  ({ seconds }) => ({ ms: seconds * 1000 }),
]);

it.each([{ frames: 30 }, { version: 1, frames: 30 }, { version: 2, seconds: 0.5 }, { version: 3, ms: 500 }])(
  "takes %j through the upgrades that it has not had, in order",
  (stored) => {
    remember("delay", stored);
    expect(third.read()).toEqual({ ms: 500 });
    expect(recall("delay")).toEqual(stored);
  },
);

it.each([undefined, null, "text", ...[0, 1.5, "1", null].map((version) => ({ version, frames: 30 }))])(
  "reads nothing from %j, and writes over it",
  (stored) => {
    remember("delay", stored);
    expect(third.read()).toEqual({});
    third.write({ ms: 1 });
    expect(recall("delay")).toEqual({ version: 3, ms: 1 });
  },
);

it("works on beside what a newer version wrote, and leaves that whole", () => {
  third.write({ ms: 500 });
  expect(first.read()).toEqual({});
  first.write({ frames: 6 });
  expect(first.read()).toEqual({ frames: 6 });
  first.write(null);
  expect([first.read(), third.read()]).toEqual([{}, { ms: 500 }]);
});
