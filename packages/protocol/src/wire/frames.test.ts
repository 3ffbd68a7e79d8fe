import { ACTION_KINDS, MalformedBytes, packAction } from "@shadowdrop/engine";
import fc from "fast-check";
import { expect, test } from "vitest";
import { decodeRelayMessage, encodeClientMessage, encodeEntry, encodeRelayMessage, entriesFrame } from "./frames";
import { decodeClientMessage } from "./validate";

const batch = fc
  .tuple(
    fc.nat(),
    fc.nat(10_000_000),
    fc.array(fc.tuple(fc.nat(5000), fc.constantFrom(...ACTION_KINDS)), { minLength: 1 }),
  )
  .map(([round, prevActionId, steps]) => {
    let timeMs = prevActionId - 1;
    const actions = steps.map(([gapMs, kind]) => {
      timeMs += gapMs + 1;
      return packAction(timeMs, kind);
    });
    return { type: "batch", round, prevActionId, actions };
  });

test("a batch comes back as it went, to the relay and from it", () => {
  fc.assert(
    fc.property(batch, fc.constantFrom(0, 1), fc.nat(), (message, seat, first) => {
      expect(decodeClientMessage(encodeClientMessage(message))).toEqual(message);
      const entries = [
        { type: "batch", seat, actions: message.actions },
        { type: "said", member: "a", text: "é😀", at: 1 },
      ];
      const frame = entriesFrame(first, Buffer.concat(entries.map(encodeEntry)));
      expect(decodeRelayMessage(frame)).toEqual({ type: "entries", first, entries });
    }),
  );
});

test("the bytes are those that docs/protocol.md shows", () => {
  const actions = [packAction(120, "left"), packAction(125, "hardDrop")];
  const hex = (frame) => Buffer.from(frame).toString("hex");
  expect(hex(encodeClientMessage({ type: "batch", round: 1, prevActionId: 0, actions }))).toBe("01010002800f49");
  expect(hex(entriesFrame(9, encodeEntry({ type: "batch", seat: 1, actions })))).toBe("030905800f49");
});

test.each([
  null,
  { revision: 7, remainingMs: 3_660_000, running: true },
  { revision: 1, remainingMs: 0, running: false },
])("a pong carries the relay's time and the clock %j", (clock) => {
  const pong = { type: "pong", id: 5, now: 1_798_000_000_123, clock };
  expect(decodeRelayMessage(encodeRelayMessage(pong))).toEqual(pong);
});

test("a batch that is cut short or runs on is malformed", () => {
  fc.assert(
    fc.property(batch, fc.nat(), (message, cut) => {
      const frame = encodeClientMessage(message);
      expect(decodeClientMessage(frame.subarray(0, cut % frame.length)).refusal.code).toBe("malformed");
      expect(decodeClientMessage(Uint8Array.of(...frame, 0)).refusal.code).toBe("malformed");
    }),
  );
});

const noise = fc.oneof(
  fc.tuple(fc.nat(5), fc.uint8Array()).map(([tag, rest]) => Uint8Array.of(tag, ...rest)),
  fc.string({ unit: "binary" }),
  fc.json(),
  fc
    .record({
      type: fc.constantFrom("hello", "request", "backfill", "batch", "__proto__"),
      id: fc.oneof(fc.nat(), fc.jsonValue()),
      position: fc.jsonValue(),
      request: fc.dictionary(
        fc.constantFrom("type", "settings", "command", "text", "seat", "__proto__"),
        fc.oneof(fc.constantFrom("configure", "clock", "say", "freeSeat", "constructor"), fc.jsonValue()),
      ),
    })
    .map((message) => JSON.stringify(message)),
);

test("the relay's decoder answers any frame with a message or a named refusal", () => {
  fc.assert(
    fc.property(noise, (frame) => {
      const message = decodeClientMessage(frame);
      if (message.type === "invalid") expect(["malformed", "badText"]).toContain(message.refusal.code);
      else expect(decodeClientMessage(encodeClientMessage(message)).type).toBe(message.type);
    }),
    { numRuns: 5000 },
  );
});

test("the client's decoder throws nothing but MalformedBytes", () => {
  fc.assert(
    fc.property(noise, (frame) => {
      try {
        return typeof decodeRelayMessage(frame).type === "string";
      } catch (error) {
        return error instanceof MalformedBytes;
      }
    }),
    { numRuns: 5000 },
  );
});

test("a hello of another version says so, whatever else it holds", () => {
  expect(decodeClientMessage('{"type":"hello","version":2}').refusal).toEqual({
    code: "versionMismatch",
    message: expect.stringContaining("The client has 2 and the relay 1."),
    values: { cause: "otherVersion", client: 2, relay: 1 },
  });
});

test.each([
  [{ type: "configure", settings: { gravity: 0 } }, "gravity"],
  [{ type: "configure", settings: { handicap: [0, 13] } }, "handicap"],
  [{ type: "clock", command: { type: "set", ms: -1 } }, "ms"],
  [{ type: "say", text: " \n" }, "cannot be empty"],
  [{ type: "rename", name: "😀".repeat(33) }, "at most 32"],
])("the request %j is refused with its id and the cause", (request, cause) => {
  expect(decodeClientMessage(JSON.stringify({ type: "request", id: 4, request }))).toMatchObject({
    id: 4,
    refusal: { message: expect.stringContaining(cause) },
  });
});
