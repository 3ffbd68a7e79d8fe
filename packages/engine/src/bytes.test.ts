import fc from "fast-check";
import { expect, test } from "vitest";
import { ACTION_KINDS, actionKind, actionTime, ByteReader, ByteWriter, MalformedBytes, packAction } from "./index";
import { script } from "./testing/script";

test.each([
  [0, [0]],
  [127, [127]],
  [128, [128, 1]],
  [624_485, [0xe5, 0x8e, 0x26]],
])("%i is the LEB128 bytes %j", (value, bytes) => {
  expect([...new ByteWriter().varint(value).finish()]).toEqual(bytes);
});

test("numbers, blocks and actions come back as written", () => {
  const steps = fc.array(fc.tuple(fc.integer({ min: 1, max: 100_000 }), fc.constantFrom(...ACTION_KINDS)));
  fc.assert(
    fc.property(fc.maxSafeNat(), fc.uint8Array(), steps, fc.nat(1000), (number, block, gaps, afterMs) => {
      let timeMs = afterMs;
      const timed = gaps.map(([gapMs, kind]) => {
        timeMs += gapMs;
        return [timeMs, kind] as const;
      });
      const actions = timed.map((entry) => packAction(...entry));
      const reader = new ByteReader(new ByteWriter().varint(number).block(block).actions(actions, afterMs).finish());
      expect([reader.varint(), reader.block()]).toEqual([number, block]);
      expect(reader.actions(actions.length, afterMs).map((each) => [actionTime(each), actionKind(each)])).toEqual(
        timed,
      );
      expect(reader.remaining).toBe(0);
    }),
  );
});

test("actions up to a second apart take two bytes each", () => {
  expect(new ByteWriter().actions(script("left@100 tick@1100 hardDrop@1200")).finish()).toHaveLength(6);
});

test("a list may begin at time 0, and go on in the next millisecond", () => {
  const actions = script("left@0 left@1 right@3");
  const bytes = new ByteWriter().actions(actions).finish();
  expect([[...bytes], new ByteReader(bytes).actions(3)]).toEqual([[0, 0, 17], actions]);
});

test("the largest safe integer is read, and the next is refused", () => {
  const largest = new ByteWriter().varint(Number.MAX_SAFE_INTEGER).finish();
  expect(new ByteReader(largest).varint()).toBe(Number.MAX_SAFE_INTEGER);
  expect(() => new ByteReader(Uint8Array.of(...Array(7).fill(128), 16)).varint()).toThrow(
    expect.objectContaining({ name: "MalformedBytes", message: "a number ending at byte 8 is too large" }),
  );
});

test("actions out of order cannot be written", () => {
  expect(() => new ByteWriter().actions(script("left@5 right@5"))).toThrow("strictly increase");
});

test("bytes that end early or overflow are refused", () => {
  const reader = (...bytes: number[]) => new ByteReader(Uint8Array.from(bytes));
  expect(() => reader(128).varint()).toThrow(MalformedBytes);
  expect(() => reader(5, 1).block()).toThrow("cut short");
  expect(() => reader(1).actions(2 ** 40)).toThrow("cut short");
  expect(() => reader(...Array(7).fill(255), 127).varint()).toThrow("too large");
});

test("writers that overlap, or write on after finishing, never share bytes", () => {
  new ByteWriter().byte(9).finish();
  const [first, second] = [new ByteWriter().byte(1), new ByteWriter().byte(2)];
  const early = first.finish();
  const again = first.finish();
  const third = new ByteWriter().byte(3);
  first.bytes(new Uint8Array(100).fill(1));
  const all = [early, again, first.finish(), second.finish(), third.finish()];
  expect(all.map((bytes) => [...bytes])).toEqual([[1], [1], Array(101).fill(1), [2], [3]]);
});
