import { gzipSync } from "node:zlib";
import { crc32 } from "@foxglove/crc";
import { ACTION_KINDS, packAction, RESULT_REASONS } from "@shadowdrop/engine";
import { arbitraryRules, arbitraryStart } from "@shadowdrop/engine/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { decodeReplay, encodeBinary, encodeText, MAX_REPLAY_BYTES, type Replay, verifyBytes } from "./index";
import { RECEIVER, replayOf, SENDER, textWith, utf8 } from "./testing/examples";

function errorOf(bytes: Uint8Array) {
  const decoded = decodeReplay(bytes);
  return decoded.ok ? null : decoded.error;
}

const text = textWith();
const binary = encodeBinary(replayOf(utf8(text)));

/** Gives altered bytes a true length and checksum, so that they reach the parser. */
function resealed(bytes: Uint8Array) {
  const view = new DataView(bytes.buffer);
  view.setUint32(5, bytes.length - 13, true);
  view.setUint32(9, crc32(bytes.subarray(13)), true);
  return bytes;
}

test("both forms are lossless", () => {
  const actions = fc
    .uniqueArray(fc.tuple(fc.nat(14_400_000), fc.constantFrom(...ACTION_KINDS)), { selector: ([ms]) => ms })
    .map((entries) => entries.map((entry) => packAction(...entry)).sort((a, b) => a - b));
  const name = fc.oneof(fc.string({ unit: "binary" }), fc.constantFrom('\n      "actions": null', "$&", "\ud800"));
  const start = fc.oneof(arbitraryStart(), fc.constantFrom({}, { hold: null }));
  const player = fc.record({ name, actions, start, latenessMs: fc.nat() }, { requiredKeys: ["name", "actions"] });
  const fields = {
    seed: fc.nat(0xffffffff),
    rules: arbitraryRules(),
    players: fc.array(player, { minLength: 1, maxLength: 2 }),
    result: fc.option(fc.record({ winner: fc.constantFrom(0, 1, null), reason: fc.constantFrom(...RESULT_REASONS) })),
    date: fc.constant("2030-01-02T03:04:05.678Z"),
    mode: name,
  };
  fc.assert(
    fc.property(fc.record(fields, { requiredKeys: ["seed", "rules", "players"] }), (replay) => {
      expect(decodeReplay(encodeBinary(replay as Replay))).toEqual({ ok: true, replay, form: "binary" });
      expect(decodeReplay(utf8(encodeText(replay as Replay)))).toEqual({ ok: true, replay, form: "text" });
    }),
  );
});

describe("the text form", () => {
  test.each([
    ["a byte order mark", utf8(`\ufeff${text}`)],
    ["CRLF and blank lines", utf8(`\r\n${text.replaceAll("\n", "\r\n")}\r\n\r\n`)],
    ["UTF-16 LE", Buffer.from(`\ufeff${text}`, "utf16le")],
    ["UTF-16 BE", Buffer.from(`\ufeff${text}`, "utf16le").swap16()],
    ["unmarked UTF-16 LE", Buffer.from(text, "utf16le")],
    ["unmarked UTF-16 BE", Buffer.from(text, "utf16le").swap16()],
    ["Windows-1252", Buffer.from(text, "latin1")],
    ["reordered keys", utf8(JSON.stringify(Object.fromEntries(Object.entries(JSON.parse(text)).reverse())))],
    ["extra keys", utf8(textWith({ note: [1], date: 7, mode: {}, players: [{ ...SENDER, team: 1 }, RECEIVER] }))],
  ])("reads the same with %s", (_, bytes) => {
    expect(replayOf(bytes)).toEqual(replayOf(utf8(text)));
  });

  test.each([
    [{ format: "other" }, "notAReplay", "format"],
    [{ version: 2 }, "unsupportedVersion", "version 2"],
    [{ seed: undefined }, "malformed", "seed must be a number, but is missing"],
    [{ seed: 2 ** 32 }, "malformed", "seed"],
    [{ rules: { gravity: 0 } }, "unknownRule", "gravity"],
    [{ rules: { attack: "double" } }, "malformed", '"plain" or "bonus"'],
    [{ rules: { overflow: "" } }, "malformed", '"keep" or "trim"'],
    [{ players: [] }, "malformed", "one or two"],
    [{ players: [SENDER, SENDER, SENDER] }, "malformed", "has 3"],
    [{ players: [{ actions: [] }] }, "malformed", "player 1: name"],
    [{ players: [{ name: "A" }] }, "malformed", "actions"],
    [{ players: [{ ...SENDER, start: { rows: [7] } }] }, "malformed", "rows"],
    [
      { players: [SENDER, { ...RECEIVER, start: { rows: ["GGGGGGGGGG"] } }] },
      "malformed",
      '"Zoë"): start row 1 is full',
    ],
    [{ result: { winner: 2, reason: "topOut" } }, "malformed", "winner"],
  ])("refuses %j", (fields, code, cause) => {
    expect(errorOf(utf8(textWith(fields)))).toEqual({ code, message: expect.stringContaining(cause) });
  });

  test("refuses deep nesting and floods of objects, but not brackets in a string", () => {
    const brackets = "[".repeat(70) + "]".repeat(70);
    expect(errorOf(utf8(textWith({ note: Array(100_000).fill({}) })))?.code).toBe("tooLarge");
    expect(errorOf(utf8(textWith({ note: JSON.parse(brackets) })))?.code).toBe("tooLarge");
    expect(errorOf(utf8(textWith({ note: `"${brackets}\\` })))).toBeNull();
  });

  test("refuses an empty, foreign, cut or oversized file", () => {
    const files = [utf8(" \n"), utf8("<html>"), utf8(text.slice(0, 90)), new Uint8Array(MAX_REPLAY_BYTES + 1)];
    expect(files.map((bytes) => errorOf(bytes)?.code)).toEqual(["empty", "notAReplay", "truncated", "tooLarge"]);
  });
});

describe("the binary form", () => {
  test("uses the standard CRC-32", () => {
    const standard = gzipSync(binary.subarray(13)).subarray(-8, -4);
    expect([...binary.subarray(9, 13)]).toEqual([...standard]);
  });

  test("shows every truncation, every flipped bit and anything added", () => {
    for (let at = 1; at < binary.length; at++) expect(errorOf(binary.subarray(0, at))?.code).toBe("truncated");
    for (let bit = 0; bit < 8 * binary.length; bit++) {
      expect(errorOf(binary.with(bit >> 3, binary[bit >> 3] ^ (1 << (bit & 7))))).not.toBeNull();
    }
    expect(errorOf(Uint8Array.of(...binary, 0))?.code).toBe("damaged");
  });

  test("can be read from the middle of a larger buffer", () => {
    expect(replayOf(Uint8Array.of(9, ...binary).subarray(1))).toEqual(replayOf(binary));
  });

  test.each([
    [13, "unknownAction"],
    [packAction(14_400_001, "tick"), "timeOutOfRange"],
  ])("refuses the action %i, which text could not hold", (action, code) => {
    const bytes = encodeBinary({ ...replayOf(binary), players: [{ name: "A", actions: [action] }] });
    expect(errorOf(bytes)).toMatchObject({ code, player: 0, action: 0 });
  });
});

describe("whatever the input, there is a verdict", () => {
  function expectVerdict(bytes: Uint8Array) {
    const verdict = verifyBytes(bytes);
    if (verdict.valid) expect(verifyBytes(encodeBinary(replayOf(bytes)))).toEqual(verdict);
    else expect(verdict.error.message).toMatch(/^.{10,400}$/s);
  }

  test("for altered bytes", () => {
    const edits = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 3 });
    fc.assert(
      fc.property(edits, fc.nat(3), (changes, cut) => {
        const alter = (bytes: Uint8Array) =>
          changes.reduce((all, [at, byte]) => all.with(at % all.length, byte), bytes);
        expectVerdict(alter(utf8(text)));
        expectVerdict(resealed(alter(binary.slice(0, binary.length - cut))));
      }),
      { numRuns: 1500 },
    );
  });

  test("for any JSON value in any place", () => {
    const whole = textWith({ rules: { arrival: "queued" }, result: { winner: 0, reason: "resign" } });
    let places = 0;
    JSON.parse(whole, () => places++);
    fc.assert(
      fc.property(fc.nat(places - 1), fc.jsonValue({ maxDepth: 2 }), (place, replacement) => {
        let seen = 0;
        expectVerdict(utf8(JSON.stringify(JSON.parse(whole, (_, value) => (seen++ === place ? replacement : value)))));
      }),
      { numRuns: 1500 },
    );
  });
});

test("only a replay with bonus attacks names its attack rule, since the first release refuses the name", () => {
  const written = (attack) =>
    encodeText({
      seed: 1,
      rules: { overflow: "keep", arrival: "instant", attack },
      players: [{ name: "A", actions: [] }],
    });
  expect(written("plain")).not.toContain("attack");
  expect(decodeReplay(utf8(written("bonus"))).replay.rules.attack).toBe("bonus");
});
