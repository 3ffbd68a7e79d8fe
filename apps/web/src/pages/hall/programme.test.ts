import { expect, it } from "vitest";
import { tournamentOf } from "../../game/testing/tournaments";
import { contentOf } from "./content";
import { durationOf, programmeOf, slideAfter } from "./programme";

function slidesOf({ state }, count, report = null) {
  const reports = Object.fromEntries((state.stages.at(-1)?.tables ?? []).map((_, index) => [index + 1, report]));
  const programme = programmeOf(state, contentOf(state), reports);
  let shown = null;
  return Array.from({ length: count }, () => (shown = slideAfter(programme, shown)));
}

const told = (slides) => slides.map(({ section, page, tables }) => `${section} ${tables.join("+") || page + 1}`);
const PLAYING = { present: [true, true], inRound: true };

it.each([2, 3, 8, 9, 21, 60, 61, 511, 512])("shows each of %i entrants their table in half the grace time", (count) => {
  const cup = tournamentOf({}, count).begin();
  const { pages } = contentOf(cup.state).pairings;
  expect(pages.flat(2).map(({ name }) => name)).toEqual(Array.from({ length: count }, (_, index) => `P${index + 1}`));
  const slides = slidesOf(cup, pages.length, { present: [true, false], inRound: false });
  expect(told(slides)).toEqual(pages.map((_, page) => `pairings ${page + 1}`));
  expect(slides.reduce((ms, slide) => ms + durationOf(slide), 0)).toBeLessThan(cup.state.settings.graceMs / 2);
});

it.each([
  ["swiss", [1, 2, 1, 2, undefined]],
  ["knockout", [undefined, undefined, undefined, 1, 1]],
  ["roundRobin", expect.arrayContaining([undefined, 1, 2])],
])("lists those with a bye in a %s too", (format, numbers) => {
  const seatings = contentOf(tournamentOf({ format }, 5).begin().state).pairings.pages.flat(2);
  expect(seatings).toHaveLength(5);
  expect(seatings.map(({ at }) => at?.number)).toEqual(numbers);
});

it("takes a long list up where it left off, once everyone has come", () => {
  const cup = tournamentOf({ format: "roundRobin" }, 32).begin().finish().begin();
  expect(told(slidesOf(cup, 10, PLAYING)).join(", ")).toBe(
    "pairings 1, pairings 2, boards 1+2+3, boards 4+5+6, standings 1, standings 2, " +
      "pairings 1, pairings 2, boards 7+8+9, boards 10+11+12",
  );
});

it("has a page for an empty hall, follows a final, and ends on the podium", () => {
  expect(told(slidesOf(tournamentOf({}), 2))).toEqual(["checkedIn 1", "checkedIn 1"]);
  const cup = tournamentOf({ format: "knockout" }, 4).begin().finish().begin();
  expect(told(slidesOf(cup, 3, PLAYING))).toEqual(["boards 1", "bracket 1", "boards 1"]);
  expect(told(slidesOf(cup.finish(), 4))).toEqual(["podium 1", "standings 1", "bracket 1", "podium 1"]);
});

it.each([
  ["knockout", 5],
  ["knockout", 100],
  ["doubleKnockout", 2],
  ["doubleKnockout", 45],
])("shows everyone at a table of a %s of %i in its bracket, or as still in", (format, count) => {
  const cup = tournamentOf({ format }, count);
  while (cup.state.finishedAt === null) {
    const { bracket, stillIn } = contentOf(cup.begin().state);
    const columns = bracket.flatMap((part) => part.columns);
    const drawn = columns.flatMap(({ rows }) => rows.flatMap((match) => match?.players ?? []));
    const playing = cup.state.stages.at(-1).tables.flatMap(({ players }) => players);
    expect([...drawn, ...stillIn.pages.flat(2).map(({ id }) => id)]).toEqual(expect.arrayContaining(playing));
    expect(columns.filter(({ rows }) => rows.length < 1 || rows.length > 4)).toEqual([]);
    cup.finish();
  }
});
