import { createBoard } from "@shadowdrop/engine";
import { expect, test } from "vitest";
import * as protocol from "./index";

const room = protocol.createRoomState("ABC234", 0);
const roomWith = (settings) => protocol.createRoomState("ABC234", 0, settings);
const asking = { room, member: "ann", controller: null, now: 0 };
const batch = { type: "batch", round: 1, prevActionId: 0, actions: [16] };
const pong = { type: "pong", id: 1, now: 1, clock: null };

test.each([
  ["random()", "0.5", () => protocol.randomRoomCode(() => 0.5)],
  ["random()", "99", () => protocol.randomLinkSecret("linkCode", () => 99)],
  ["kind", '"key"', () => protocol.randomLinkSecret("key", () => 1)],
  ["text", "null", () => protocol.parseRoomCode(null)],
  ["text", "7", () => protocol.parseTournamentCode(7)],
  ["code", '"nope"', () => protocol.refusal("nope")],
  ["detail", '"nope"', () => protocol.refusal("malformed", { cause: "nope" })],
  ["createdAt", "undefined", () => protocol.createRoomState("ABC234")],
  ["key of settings", '"bestOf"', () => roomWith({ bestOf: 3 })],
  ["settings.firstTo", "0", () => roomWith({ firstTo: 0 })],
  ["settings.handicap[1]", "1.5", () => roomWith({ handicap: [0, 1.5] })],
  ["attack", '"double"', () => roomWith({ attack: "double" })],
  ["request.type", '"dance"', () => protocol.decide(asking, { type: "dance" })],
  ["request.seat", "2", () => protocol.decide(asking, { type: "freeSeat", seat: 2 })],
  ["asking.now", "NaN", () => protocol.decide({ ...asking, now: Number.NaN }, { type: "sit" })],
  ["now", "undefined", () => protocol.dueEvent(room, {})],
  ["now", "undefined", () => protocol.acceptBatch(room, 0, batch)],
  ["seat", "2", () => protocol.acceptBatch(room, 2, batch, 0)],
  ["seat", "2", () => protocol.playerAt(room, 2)],
  ["seat", "-1", () => protocol.readyDeadline(room, -1)],
  ["lastId", "NaN", () => protocol.actionsAfter(batch, Number.NaN)],
  ["now", "undefined", () => protocol.isGone(null)],
  ["most", "undefined", () => protocol.arrival(room, { id: "ann", name: "Ann" })],
  ["mode", '"Dig"', () => protocol.runStart("Dig", 1)],
  ["mode", '"ultra"', () => protocol.isRunFinished("ultra", createBoard({ seed: 1 }))],
  ["second", "NaN", () => protocol.compareMarks("dig", 1, Number.NaN)],
  ["bests", '"9"', () => protocol.mergeProgress({ bests: { dig: "9" } })],
  ["entry.seat", "2", () => protocol.encodeEntry({ type: "batch", seat: 2, actions: [16] })],
  ["entry.actions.length", "0", () => protocol.encodeEntry({ type: "batch", seat: 0, actions: [] })],
  ["firstPosition", "-1", () => protocol.entriesFrame(-1, new Uint8Array())],
  ["message.id", "0.5", () => protocol.encodeClientMessage({ type: "ping", id: 0.5 })],
  ["message.prevActionId", "-1", () => protocol.encodeClientMessage({ ...batch, prevActionId: -1 })],
  ["message.now", "1.5", () => protocol.encodeRelayMessage({ ...pong, now: 1.5 })],
  ["remainingMs", "0.5", () => protocol.encodeRelayMessage({ ...pong, clock: { revision: 1, remainingMs: 0.5 } })],
  ["bytes", "ArrayBuffer", () => protocol.decodeRelayMessage(new ArrayBuffer(3))],
  ["settings", "3", () => roomWith(3)],
  ["settings.timed", '"no"', () => roomWith({ timed: "no" })],
  ["guest.name", "undefined", () => protocol.arrival(room, { id: "ann" }, 5)],
  ["entry.type", "undefined", () => protocol.encodeEntry({ seat: 0, actions: [16] })],
  ["message.type", "undefined", () => protocol.encodeClientMessage({ id: 1 })],
  ["tally's id", "undefined", () => protocol.mergeProgress({ tallies: [{ won: [1], lost: [] }] })],
  ["tally's counts", "1.5", () => protocol.mergeProgress({ tallies: [{ id: "a", won: [1.5], lost: [] }] })],
  ["order.graceMs", "NaN", () => protocol.createTableRoom({ graceMs: Number.NaN }, 0)],
  ["order.revision", "undefined", () => protocol.createTableRoom({ graceMs: 0 }, 0)],
  ["order.players", '["a","b"]', () => protocol.createTableRoom({ graceMs: 0, revision: 1, players: ["a", "b"] }, 0)],
])("%s is refused as %s (%#)", (name, value, call) => {
  expect(call).toThrow(RangeError);
  expect(call).toThrow(name);
  expect(call).toThrow(value);
});
