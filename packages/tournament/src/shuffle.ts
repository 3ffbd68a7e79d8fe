import * as must from "@shadowdrop/checks";
import { quote } from "./players";

/** Mulberry32, started from the FNV-1a hash of the seed's text. */
export function randomFrom(seed: number | string): () => number {
  if (typeof seed !== "string" && !Number.isFinite(seed)) {
    throw new TypeError(`A seed must be a finite number or a string, not ${quote(seed)}`);
  }
  const text = String(seed);
  let state = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) state = Math.imul(state ^ text.charCodeAt(index), 0x01000193);
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

/** A copy in an order that the seed chooses, as for seeding at random. */
export function shuffled<Item>(items: readonly Item[], seed: number | string): Item[] {
  must.beList("items", items);
  const random = randomFrom(seed);
  return items
    .map((item) => ({ item, key: random() }))
    .sort((a, b) => a.key - b.key)
    .map(({ item }) => item);
}
