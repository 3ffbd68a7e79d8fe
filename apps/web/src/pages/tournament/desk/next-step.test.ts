import {
  createTournament,
  decideTournament,
  dueForTournament,
  hearResult,
  reduceTournament,
} from "@shadowdrop/tournament";
import { expect, it } from "vitest";
import { nextStepOf } from "./next-step";

function evening(format, names) {
  const organiser = { id: "Org", name: "Org" };
  const settings = { name: "Cup", format, seeding: "hand" };
  let tournament = createTournament({ code: "ABC234", createdAt: 0, settings, organiser, key: "key", seed: 1 });
  const dice = { roomCode: () => "ROOM" };
  const log = (events) => {
    for (const event of events) tournament = reduceTournament(tournament, { ...event, at: 0 });
    const due = dueForTournament(tournament, 0, dice);
    if (due) return log([due]);
    const { act, label, detail } = nextStepOf(tournament);
    return `${act} | ${label} | ${detail}`.replace(/[\u2068\u2069]/g, "");
  };
  const ask = (name, type, fields) =>
    log(decideTournament({ tournament, guest: { id: name, name }, now: 0, dice }, { type, ...fields }));
  const hear = (table, winner) => {
    const result = { score: [0, 0], draws: 0, winner, absent: [false, false], rounds: [] };
    return log(hearResult(tournament, { stage: tournament.stages.length, table }, result));
  };
  for (const name of names) ask(name, "join");
  return { ask, hear };
}

it("leads from the check-in to the podium, naming whoever holds things up", () => {
  const { ask, hear } = evening("knockout", ["Ada"]);
  expect(ask("Bo", "join", { checkIn: false })).toMatch(/^wait \| Pair stage 1 \| .*at least two/);
  expect(ask("Cy", "join")).toBe("pair | Pair stage 1 | Pairing now leaves out Bo.");
  expect(ask("Org", "pair")).toMatch(/^start \| Start stage 1/);
  ask("Bo", "checkIn");
  expect(ask("Cy", "withdraw")).toBe(
    "pairAgain | Pair again | Since they were made, Bo checked in, and Cy dropped out.",
  );
  ask("Org", "pair", { again: true });
  expect(ask("Org", "start")).toBe("wait | Waiting for results | Waiting for Ada v Bo.");
  expect(hear(1, "neither")).toMatch(/^choose .* Ada v Bo\.$/);
  expect(ask("Org", "correct", { table: 1, score: [0, 2] })).toMatch(/^showPodium .* Bo won\./);
});

it("does not ask to pair a bracket again for someone who has left it", () => {
  const { ask, hear } = evening("knockout", ["Ada", "Bo", "Cy"]);
  ask("Org", "pair");
  ask("Org", "start");
  expect(hear(1, 0)).toMatch(/^pair \| Pair stage 2/);
  ask("Org", "pair");
  expect(ask("Ada", "withdraw")).toMatch(/^start/);
});
