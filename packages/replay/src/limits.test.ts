import { crc32 } from "@foxglove/crc";
import { ByteWriter, createBoard, packAction, playBoard } from "@shadowdrop/engine";
import { expect, test } from "vitest";
import { decodeReplay, encodeBinary, verifyReplay } from "./index";
import { utf8 } from "./testing/examples";

const PLAIN = { seed: 1, rules: { overflow: "keep", arrival: "instant" }, players: [{ name: "A", actions: [] }] };

/** A file of each form, with the same fields. */
function formsOf(fields, playerFields) {
  const document = (actions) => ({ ...PLAIN, players: [{ name: "A", actions, ...playerFields }], ...fields });
  const body = new ByteWriter().block(utf8(JSON.stringify(document(0)))).finish();
  const binary = Buffer.concat([encodeBinary(PLAIN).subarray(0, 13), body]);
  binary.writeUint32LE(body.length, 5);
  binary.writeUint32LE(crc32(body), 9);
  return [utf8(JSON.stringify({ format: "shadowdrop-replay", version: 1, ...document([]) })), binary];
}

const nested = (depth) => JSON.parse("[".repeat(depth) + "]".repeat(depth));

test.each([
  ["the deepest nesting", undefined, { note: nested(63) }],
  ["deeper nesting", "tooLarge", { note: nested(64) }],
  ["a flood of objects", "tooLarge", { note: Array(100_000).fill({}) }],
  ["a file that is too long", "tooLarge", { note: "x".repeat(2 ** 24) }],
  ["a third player", "malformed", { players: [{}, {}, {}] }],
  ["a long name", "malformed", {}, { name: "x".repeat(201) }],
  ["more rows than a well has", "malformed", {}, { start: { rows: Array(41).fill("G.........") } }],
  ["a stray letter in the queue", "malformed", {}, { start: { queue: "IOX" } }],
])("both forms make the same of %s", (_, code, fields, playerFields = {}) => {
  expect(formsOf(fields, playerFields).map((bytes) => decodeReplay(bytes).error?.code)).toEqual([code, code]);
});

/** How many elements `work` copies out of arrays. */
function copiesMadeBy(work) {
  let copied = 0;
  const originals = [Symbol.iterator, "slice", "concat"].map((name) => ({ name, method: Array.prototype[name] }));
  originals.forEach(({ name, method }) => {
    Array.prototype[name] = function (...given) {
      copied += this.length;
      return method.apply(this, given);
    };
  });
  try {
    work();
  } finally {
    originals.forEach(({ name, method }) => {
      Array.prototype[name] = method;
    });
  }
  return copied;
}

/** One player clears two rows after another. The other lets them all wait, moving a piece so that it does not lock. */
function hoarding(attacks) {
  const clear = [["slideLeft"], ["left", "left"], [], ["right", "right"], ["slideRight"]].flatMap((moves) => [
    ...moves,
    "hardDrop",
  ]);
  const timed = (length, kindAt) => Array.from({ length }, (_, ms) => packAction(ms, kindAt(ms)));
  return {
    seed: 1,
    rules: { overflow: "keep", arrival: "queued" },
    players: [
      {
        name: "A",
        start: { queue: "O".repeat(5 * attacks) },
        actions: timed(attacks * clear.length, (ms) => clear[ms % clear.length]),
      },
      {
        name: "B",
        actions: timed(attacks, (ms) => (ms % 400 ? "receive" : ms % 800 ? "left" : "right")),
      },
    ],
  };
}

test("four times as many queued attacks are four times the work to verify", () => {
  const [few, many] = [1000, 4000].map((attacks) => {
    const replay = hoarding(attacks);
    expect(verifyReplay(replay).boards[1].waiting.length).toBeGreaterThan(1.9 * attacks);
    return copiesMadeBy(() => verifyReplay(replay));
  });
  expect(many / few).toBeLessThan(4.5);
});

test("queueing an attack leaves the earlier board's waiting rows as they were", () => {
  const attack = { timeMs: 0, rows: [{ mask: 1, colours: 0 }] };
  const receiving = (board, ms) => playBoard(board, [packAction(ms, "receive")], [attack]).board;
  const first = receiving(createBoard({ seed: 1, rules: { arrival: "queued" } }), 1);
  expect([receiving(first, 2).waiting.length, first.waiting.length]).toEqual([2, 1]);
});
