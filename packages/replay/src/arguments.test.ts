import { DEFAULT_RULES } from "@shadowdrop/engine";
import { expect, test } from "vitest";
import { createSeekableReplay, decodeReplay, encodeBinary, encodeText, verifyBytes, verifyReplay } from "./index";

const player = { name: "Ann", actions: [16] };
const replay = { seed: 1, rules: DEFAULT_RULES, players: [player] };
const withPlayer = (change) => ({ ...replay, players: [{ ...player, ...change }] });

test("a file may come as an ArrayBuffer, as from fetch", () => {
  expect(verifyBytes(encodeBinary(replay).buffer).valid).toBe(true);
});

test("an action that is no whole number is a verdict, and does not throw", () => {
  expect(verifyReplay(withPlayer({ actions: [16.5] })).error.message).toContain("number 16.5");
});

test.each([
  ["file", '"{}"', () => decodeReplay("{}")],
  ["seed", "NaN", () => encodeBinary({ ...replay, seed: Number.NaN })],
  ["players.length", "3", () => encodeText({ ...replay, players: [player, player, player] })],
  ["players", "0", () => verifyReplay({ ...replay, players: [] })],
  ["date", '"Tuesday"', () => encodeText({ ...replay, date: "Tuesday" })],
  ["mode", "40", () => encodeText({ ...replay, mode: 40 })],
  ["rules.attack", '"double"', () => encodeText({ ...replay, rules: { attack: "double" } })],
  ["result.winner", "2", () => encodeText({ ...replay, result: { winner: 2, reason: "topOut" } })],
  ["result.reason", '"luck"', () => encodeText({ ...replay, result: { winner: 0, reason: "luck" } })],
  ["players[0].name", "undefined", () => encodeBinary(withPlayer({ name: undefined }))],
  ["players[0].latenessMs", "-1", () => encodeBinary(withPlayer({ latenessMs: -1 }))],
  ["players[0].start", "X", () => encodeBinary(withPlayer({ start: { queue: "X" } }))],
  ["action", "16.5", () => encodeBinary(withPlayer({ actions: [16.5] }))],
  ["action", "15", () => encodeText(withPlayer({ actions: [15] }))],
  ["timeMs", "NaN", () => createSeekableReplay(replay).boardsAt(Number.NaN)],
  ["seat", "-1", () => createSeekableReplay(replay).startAt(-1, 0)],
])("%s is refused as %s (%#)", (name, value, call) => {
  expect(call).toThrow(RangeError);
  expect(call).toThrow(name);
  expect(call).toThrow(value);
});
