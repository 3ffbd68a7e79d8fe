import { createRoomState, type Entry, reduceRoom } from "@shadowdrop/protocol";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Feed } from "./feed";

const EMPTY = createRoomState("ABC234", 0);
const LOG: Entry[] = Array.from({ length: 12 }, (_, i) => ({ type: "said", member: "ann", text: `${i + 1}`, at: i }));
const roomAt = (position: number) => LOG.slice(0, position).reduce(reduceRoom, EMPTY);

function feedAt(position: number | null) {
  const applied: Entry[] = [];
  const feed = new Feed(position === null ? null : roomAt(position), (entry) => applied.push(entry));
  return { feed, applied, add: (first: number, last: number) => feed.add(first, LOG.slice(first - 1, last)) };
}

test("holds live entries aside until backfill closes the gap, and merges the overlap", () => {
  const { feed, applied, add } = feedAt(2);
  add(6, 8);
  expect([feed.hasGap, feed.room?.position, applied]).toEqual([true, 2, []]);
  add(3, 7);
  expect([feed.hasGap, feed.room, applied]).toEqual([false, roomAt(8), LOG.slice(2, 8)]);
});

test("plays what it held on top of a snapshot, and forgets what the snapshot covers", () => {
  const { feed, applied, add } = feedAt(null);
  add(4, 9);
  feed.adopt(roomAt(6));
  expect([feed.hasGap, feed.room, applied]).toEqual([false, roomAt(9), LOG.slice(6, 9)]);
});

test("applies each entry once and in order, however the frames are cut, repeated and shuffled", () => {
  const place = fc.integer({ min: 1, max: LOG.length });
  const places = LOG.map((_, i) => i + 1);
  const everyPlace = fc.shuffledSubarray(places, { minLength: places.length });
  fc.assert(
    fc.property(fc.array(fc.tuple(place, place)), everyPlace, (ranges, singles) => {
      const { feed, applied, add } = feedAt(0);
      for (const [first, last] of ranges) add(first, last);
      for (const position of singles) add(position, position);
      expect([feed.hasGap, applied]).toEqual([false, LOG]);
    }),
  );
});
