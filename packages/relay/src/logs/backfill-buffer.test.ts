import { decodeRelayMessage, encodeEntry } from "@shadowdrop/protocol";
import { expect, test } from "vitest";
import { RELAY_LIMITS } from "../limits";
import { BackfillBuffer } from "./backfill-buffer";

const { backfillAgeMs, backfillBytes } = RELAY_LIMITS;
const entry = (at: number) => ({ type: "said", member: "ann", text: "x".repeat(200), at }) as const;

function entriesAfter(buffer: BackfillBuffer, position: number) {
  const frame = buffer.frameAfter(position);
  return frame && decodeRelayMessage(frame);
}

test("keeps an entry for at least its age limit, and at most twice that", () => {
  const buffer = new BackfillBuffer(0, 0);
  for (let second = 1; second <= 200; second++) {
    buffer.add(encodeEntry(entry(second)));
    buffer.collect(second * 1000);
    expect(buffer.frameAfter(Math.max(0, second - backfillAgeMs / 1000))).not.toBeNull();
    expect(buffer.frameAfter(second - (2 * backfillAgeMs) / 1000 - 1)).toBeNull();
  }
});

test("drops the oldest entries to stay within its size, and still cuts the rest in the right places", () => {
  const buffer = new BackfillBuffer(10, 0);
  for (let position = 11; position <= 5000; position++) {
    buffer.add(encodeEntry(entry(position)));
    buffer.collect(0);
    expect(buffer.byteLength).toBeLessThanOrEqual(backfillBytes);
  }
  expect(entriesAfter(buffer, 10)).toBeNull();
  expect(entriesAfter(buffer, 4998)).toEqual({ type: "entries", first: 4999, entries: [entry(4999), entry(5000)] });
  expect(entriesAfter(buffer, 5000)).toEqual({ type: "entries", first: 5001, entries: [] });
  expect(entriesAfter(buffer, 5001)).toBeNull();
});
