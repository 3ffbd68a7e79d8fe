import { expect, test } from "vitest";
import { createTournament, decideTournament, dueForTournament, hearResult, shuffled, tablesOf } from "./index";

const guest = { id: "ann", name: "Ann" };
const made = { code: "ABC234", createdAt: 0, organiser: guest, key: "key", seed: 1 };
const create = (settings) => createTournament({ ...made, settings: { name: "Cup", format: "swiss", ...settings } });
const tournament = create({});
const ask = (request, now = 0) => decideTournament({ tournament, guest, now }, request);

test.each([
  ["settings.format", "undefined", () => createTournament({ ...made, settings: { name: "Cup" } })],
  ["key of settings", '"rounds"', () => create({ rounds: 3 })],
  ["settings.cut", "3", () => create({ cut: 3 })],
  ["settings.firstTo", "1.5", () => create({ firstTo: 1.5 })],
  ["settings.stageMs", "-1", () => create({ stageMs: -1 })],
  ["request.type", '"dance"', () => ask({ type: "dance" })],
  ["asking.now", "NaN", () => ask({ type: "pair" }, Number.NaN)],
  ["request.settings.seeding", '"luck"', () => ask({ type: "configure", settings: { seeding: "luck" } })],
  ["request.level", "6", () => ask({ type: "fillWithBots", upTo: 4, level: 6 })],
  ["request.place", "0", () => ask({ type: "seed", entrant: "ann", place: 0 })],
  ["request.ms", "NaN", () => ask({ type: "extraTime", table: 1, ms: Number.NaN })],
  ["request.command.type", '"stop"', () => ask({ type: "clock", command: { type: "stop" } })],
  ["request.score[1]", "-1", () => ask({ type: "correct", table: 1, score: [2, -1] })],
  ["result.winner", "2", () => hearResult(tournament, { stage: 1, table: 1 }, { score: [2, 0], winner: 2 })],
  ["now", "undefined", () => dueForTournament(tournament)],
  ["phase", '"knockout"', () => tablesOf(tournament, "knockout")],
  ["items", '"abc"', () => shuffled("abc", 1)],
  ["organiser.id", "undefined", () => createTournament({ ...made, organiser: "ann" })],
  ["key", '"undefined"', () => createTournament({ ...made, key: undefined })],
])("%s is refused as %s (%#)", (name, value, call) => {
  expect(call).toThrow(RangeError);
  expect(call).toThrow(name);
  expect(call).toThrow(value);
});
