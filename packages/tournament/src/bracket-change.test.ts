import { expect, test } from "vitest";
import { bracket, withWinner } from "./index";
import { randomFrom } from "./shuffle";
import { favourite, playOut } from "./testing/brackets";
import { field } from "./testing/events";

const ids = (matches) => matches.map(({ id }) => id);

test("a correction drops a win over the player whom it unseats, and what followed from that", () => {
  const before = playOut("knockout", 8, favourite);
  const { bracket: after, unseated } = withWinner(before, "W1-2", "p5");
  expect(unseated).toMatchObject([
    { id: "W2-1", players: ["p1", "p4"], winner: "p1" },
    { id: "F", players: ["p1", "p2"] },
  ]);
  expect(after.matches.filter(({ state }) => state === "ready")).toMatchObject([{ players: ["p1", "p5"] }]);
  expect(withWinner(after, "W1-2", "p4").bracket.champion).toBeNull();
});

test("a first result, or the same one again, unseats nobody", () => {
  const first = withWinner(bracket("doubleKnockout", field(4)), "W1-1", "p4");
  expect(first).toEqual({ bracket: bracket("doubleKnockout", field(4), { "W1-1": "p4" }), unseated: [] });
  expect(withWinner(first.bracket, "W1-1", "p4")).toEqual(first);
});

test.each(["knockout", "doubleKnockout"])("in a %s, exactly the matches that lose a player are unseated", (format) => {
  const random = randomFrom(format);
  const pick = (items) => items[Math.floor(random() * items.length)];
  for (const count of [2, 3, 5, 6, 8, 11, 19]) {
    let before = playOut(format, count, ({ players }) => pick(players));
    for (let step = 0; step < 50; step++) {
      const ready = before.matches.filter(({ state }) => state === "ready");
      const decided = before.matches.filter(({ state }) => state === "decided");
      const { id, players } = pick(step % 4 && ready.length ? ready : [...ready, ...decided]);
      const winner = pick(step % 4 ? players : [...players, null]);
      const { bracket: after, unseated } = withWinner(before, id, winner);

      const moved = before.matches.filter(
        (match, index) =>
          match.state !== "bye" &&
          match.players.some((player, seat) => player !== null && player !== after.matches[index].players[seat]),
      );
      expect(ids(unseated)).toEqual(ids(moved));
      const dropped = Object.fromEntries(moved.map((match) => [match.id, undefined]));
      expect(after.winners).toEqual({ ...before.winners, ...dropped, [id]: winner ?? undefined });
      before = after;
    }
  }
});

test("refuses a result that the match cannot have", () => {
  const start = bracket("knockout", field(3));
  expect(() => withWinner(start, "W9-9", "p1")).toThrow('no match "W9-9"');
  expect(() => withWinner(start, "W1-1", "p1")).toThrow("W1-1 takes no result");
  expect(() => withWinner(start, "F", "p1")).toThrow("F takes no result");
  expect(() => withWinner(start, "W1-2", "p1")).toThrow('"p1" is not in W1-2');
});
