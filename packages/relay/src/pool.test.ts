import { decodeRelayMessage, encodeEntry } from "@shadowdrop/protocol";
import { expect, test } from "vitest";
import { RELAY_LIMITS } from "./limits";
import { Pool } from "./pool";

const { poolAgeMs, poolBytes } = RELAY_LIMITS;
const entry = (at: number) => ({ type: "said", member: "ann", text: "x".repeat(200), at }) as const;

function entriesAfter(pool: Pool, position: number) {
  const frame = pool.frameAfter(position);
  return frame && decodeRelayMessage(frame);
}

test("keeps an entry for at least its age limit, and at most twice that", () => {
  const pool = new Pool(0, 0);
  for (let second = 1; second <= 200; second++) {
    pool.add(encodeEntry(entry(second)));
    pool.collect(second * 1000);
    expect(pool.frameAfter(Math.max(0, second - poolAgeMs / 1000))).not.toBeNull();
    expect(pool.frameAfter(second - (2 * poolAgeMs) / 1000 - 1)).toBeNull();
  }
});

test("drops the oldest entries to stay within its size, and still cuts the rest in the right places", () => {
  const pool = new Pool(10, 0);
  for (let position = 11; position <= 5000; position++) {
    pool.add(encodeEntry(entry(position)));
    pool.collect(0);
    expect(pool.byteLength).toBeLessThanOrEqual(poolBytes);
  }
  expect(entriesAfter(pool, 10)).toBeNull();
  expect(entriesAfter(pool, 4998)).toEqual({ type: "entries", first: 4999, entries: [entry(4999), entry(5000)] });
  expect(entriesAfter(pool, 5000)).toEqual({ type: "entries", first: 5001, entries: [] });
  expect(entriesAfter(pool, 5001)).toBeNull();
});
