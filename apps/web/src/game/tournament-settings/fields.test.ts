import { createTournament } from "@shadowdrop/tournament";
import { expect, it } from "vitest";
import { changesFrom, fieldsOf, settingsOf } from "./fields";

const { settings } = createTournament({
  code: "ABC234",
  createdAt: 0,
  seed: 1,
  organiser: { id: "org", name: "Org" },
  key: "key",
  settings: { name: "Cup", format: "swiss", cut: 8, graceMs: 1500 },
});
const changes = (typed) => changesFrom(settings, settingsOf({ ...fieldsOf(settings), ...typed }));

it("changes only what was typed, though the form shows other settings rounded or filled in", () => {
  expect(changes({})).toEqual({});
  expect(changes({ stageMs: "", breakMs: "2" })).toEqual({ stageMs: null, breakMs: 120_000 });
});

it("drops the cut with the Swiss", () => {
  expect(changes({ format: "knockout" })).toEqual({ format: "knockout", cut: null });
});

it.each(["firstTo", "graceMs"])("names %s when it is empty", (field) => {
  expect(settingsOf({ ...fieldsOf(settings), [field]: "" })).toMatchObject({ field });
});
