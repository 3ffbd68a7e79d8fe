import { handicapStart } from "@shadowdrop/engine";
import { expect, it } from "vitest";
import { packMatch, unpackMatch, winnerOf, winsOf, withNewRound } from "./match";
import { DEFAULT_TERMS, parseTerms } from "./terms";

const DATE = new Date(0);

/** Each round is lost by the seats listed for it. */
function matchOf(terms, ...losers) {
  let match = { terms: { ...DEFAULT_TERMS, ...terms }, rounds: [] };
  for (const seats of losers) {
    match = withNewRound(match, 7, ["Ann", "Bo"]);
    const game = match.rounds.at(-1);
    game.resume(0);
    for (let nowMs = 3000; seats.length > 0 && !game.result; nowMs += 10) {
      for (const seat of seats) game.drivers[seat].input("hardDrop", nowMs);
    }
  }
  return match;
}

it("goes to whoever first wins enough rounds, and counts a draw for neither", () => {
  expect(winnerOf(matchOf({ firstTo: 2 }, [0], [0, 1], [1]))).toBeNull();
  expect(winnerOf(matchOf({ firstTo: 2 }, [0], [0, 1], [1], [0]))).toBe(1);
  expect(winnerOf(matchOf({ firstTo: null }, [0], [0], [0]))).toBeNull();
});

it("plays under its rules, with the handicap that a room would deal", () => {
  const { rules, players } = matchOf({ arrival: "queued", attack: "bonus", handicap: [0, 5] }, [1]).rounds[0].replay(
    DATE,
  );
  expect(rules).toEqual({ arrival: "queued", attack: "bonus", overflow: "keep" });
  expect(players.map(({ start }) => start)).toEqual([undefined, handicapStart(7, 5)]);
});

it("comes back from storage with its terms, score and replays", () => {
  const match = matchOf({ firstTo: 5, handicap: [3, 0] }, [0], [0], []);
  const back = unpackMatch(JSON.parse(JSON.stringify(packMatch(match, DATE))));
  expect([back.terms, winsOf(back, 0), winsOf(back, 1)]).toEqual([match.terms, 0, 2]);
  expect(back.rounds.map((round) => round.phase.getState())).toEqual(["over", "over", "paused"]);
  expect(packMatch(back, DATE)).toEqual(packMatch(match, DATE));
});

it("is not taken from storage that is damaged", () => {
  const [text] = packMatch(matchOf({}, [0]), DATE).rounds;
  const stolen = JSON.stringify({ ...JSON.parse(text), result: { winner: 0, reason: "topOut" } });
  for (const rounds of [undefined, [], [text, null], [text.slice(0, -9)], [stolen]]) {
    expect(unpackMatch({ rounds })).toBeNull();
  }
  expect(parseTerms({ firstTo: 0.5, handicap: [99, 4], arrival: "soon", attack: "bonus" })).toEqual({
    ...DEFAULT_TERMS,
    handicap: [0, 4],
    attack: "bonus",
  });
});
