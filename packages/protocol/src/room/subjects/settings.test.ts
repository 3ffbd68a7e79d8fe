import { expect, test } from "vitest";
import { club, Table } from "../../testing/table";

const configure = (table, settings) => table.ask("Ann", "configure", { settings });

test("a room is unrated until its host says so, which takes back both players' Ready", () => {
  const table = club();
  table.ask("Bob", "ready", { ready: true });
  expect(configure(table, { rated: false })).toBeNull();
  expect(table.room.seats[1].ready).toBe(true);
  expect(configure(table, { rated: true })).toBeNull();
  expect(table.room.seats[1].ready).toBe(false);
  expect([club().start().room.round.rated, table.start().act("Ann", "left").room.round.rated]).toEqual([
    undefined,
    true,
  ]);
});

test("a rated room has no handicap and no bot, whichever comes first", () => {
  expect(configure(club({ rated: true }), { handicap: [0, 1] })).toBe("notWhenRated");
  expect(configure(club({ handicap: [2, 0] }), { rated: true })).toBe("notWhenRated");
  expect(configure(club({ handicap: [2, 0] }), { rated: true, handicap: [0, 0] })).toBeNull();

  const table = new Table("Ann").seat("Ann");
  configure(table, { rated: true });
  expect(table.ask("Ann", "seatBot", { level: 1 })).toBe("notWhenRated");
  configure(table, { rated: false });
  expect(table.ask("Ann", "seatBot", { level: 1 })).toBeNull();
  expect(configure(table, { rated: true })).toBe("notWhenRated");
});

test.each([
  [true, null],
  [false, null],
  [true, 3],
])("rated: %s holds for a whole match, to %s", (rated, firstTo) => {
  const table = club({ rated, firstTo }).countDown();
  expect(configure(table, { rated: !rated })).toBe("roundInProgress");
  table.win("Bob");
  expect(configure(table, { rated: !rated })).toBe("matchInProgress");
  table.ask("Ann", "endMatch");
  expect(configure(table, { rated: !rated })).toBeNull();
  expect(table.room.round.rated ?? false).toBe(rated);
});
