import { expect, it } from "vitest";
import { plain, tournamentOf } from "../testing/tournaments";
import { logText } from "./log-text";
import { ordinal, resultNote, stageTitle } from "./wording";

it.each([
  [{ format: "knockout" }, 9, ["Last 16", "Quarter-finals", "Semi-finals", "Final"]],
  [{ format: "swiss", stages: 2, cut: 8 }, 3, ["Stage 1 of 2", "Stage 2 of 2", "Semi-finals", "Final"]],
  [{ format: "doubleKnockout" }, 4, ["Stage 1", "Stage 2", "Stage 3", "Final"]],
  [{ format: "roundRobin" }, 3, ["Stage 1 of 3", "Stage 2 of 3", "Stage 3 of 3"]],
])("names the stages of %j for %i", (settings, entrants, titles) => {
  const cup = tournamentOf(settings, entrants);
  while (cup.state.finishedAt === null) cup.begin().finish();
  expect(cup.state.stages.map((_, index) => stageTitle(cup.state, index + 1))).toEqual(titles);
});

it("names the stage to come", () => {
  expect(stageTitle(tournamentOf({ format: "knockout" }, 8).begin().finish().state, 2)).toBe("Semi-finals");
  expect(stageTitle(tournamentOf({ stages: 1, cut: 4 }, 8).begin().finish().state, 2)).toBe("Top 4");
});

it("says how each table ended", () => {
  const cup = tournamentOf({}, 11).ask("Org", "pair").ask("P9", "withdraw").ask("Org", "start");
  expect(resultNote(cup.state.stages[0].tables[0])).toBe(null);
  cup.ask("Org", "correct", { table: 5, score: [1, 1] }).finish("P2", "P3", "P8");
  const texts = [null, "Forfeit", "Neither came", "Walkover", "Set by the organiser", "Bye"];
  expect(cup.state.stages[0].tables.map(resultNote)).toEqual(texts);
});

it("tells a correction with what it replaced", () => {
  const cup = tournamentOf({}, 4).begin().finish();
  cup.ask("Org", "correct", { table: 1, score: [1, 2] });
  expect(cup.state.log.map(logText).map(plain)).toEqual([
    "Org started stage 1.",
    "Org changed the result of table 1 of stage 1 (P1 against P3). It was 2–0 to P1. It is now 2–1 to P3.",
  ]);
});

it("writes places", () => {
  expect([1, 2, 3, 4, 11, 12, 21, 113, 512].map(ordinal).join(" ")).toBe("1st 2nd 3rd 4th 11th 12th 21st 113th 512th");
});
