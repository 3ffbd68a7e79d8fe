import { createBoard } from "@shadowdrop/engine";
import { describe, expect, test } from "vitest";
import { createBot } from "../bot";
import { placementsOf } from "../placement";
import { reviewReplay } from "./review";
import { blunderer, roundBetween, script, soloGame } from "./testing/games";

const strong = (seed) => createBot({ level: 5, seed });
const numbersOf = ({ mistakes }) => mistakes.map(({ pieceNumber }) => pieceNumber);
const mistakesIn = (start, words) =>
  reviewReplay({ seed: 1, players: [{ start, actions: script(words) }] }).players[0].mistakes;

describe("in a strong bot's game", () => {
  test.each([1, 2, 3, 4, 5])("the planted blunders are the ones found, and no others: solo, seed %i", (seed) => {
    const planted = [5 + seed, 25 + seed, 45 + seed];
    const [player] = reviewReplay(soloGame(blunderer(seed, planted), seed, 60)).players;
    expect(numbersOf(player)).toEqual(planted);
  });

  test.each([
    { seed: 1 },
    { seed: 2, rules: { overflow: "trim" } },
    { seed: 3, rules: { arrival: "queued" } },
    { seed: 4, starts: [{ rows: ["GGGG.GGGGG", "G.GGGGGGGG"] }, undefined] },
  ])("each player's planted blunders are found under attack: %j", (setup) => {
    const planted = [
      [6, 19],
      [9, 23],
    ];
    const { replay } = roundBetween([blunderer(1, planted[0]), blunderer(2, planted[1])], setup, 13_000);
    expect(reviewReplay(replay).players.map(numbersOf)).toEqual(planted);
  });

  test.each([1, 2, 3])("next to nothing is found if none is planted: seed %i", (seed) => {
    const { replay } = roundBetween([strong(1), strong(2)], { seed }, 25_000);
    expect(reviewReplay(replay).players.flatMap(numbersOf).length).toBeLessThanOrEqual(1);
  });

  test("only five of seven are marked, in order of time", () => {
    const planted = [4, 16, 28, 40, 52, 64, 76];
    const found = numbersOf(reviewReplay(soloGame(blunderer(1, planted), 1, 80)).players[0]);
    expect(found).toHaveLength(5);
    expect(planted.filter((number) => found.includes(number))).toEqual(found);
  });

  test("the better placement can be played from the position that is given", () => {
    const { mistakes } = reviewReplay(soloGame(blunderer(1, [8, 20]), 1, 24)).players[0];
    expect(mistakes).toHaveLength(2);
    for (const { position, played, better } of mistakes) {
      const board = createBoard({ seed: 0, start: position });
      const cells = placementsOf(board, { hold: true }).map((each) => `${each.position.kind} ${each.cells.toSorted()}`);
      for (const each of [played, better]) expect(cells).toContain(`${each.kind} ${each.cells.toSorted()}`);
      expect(better.holesMade).toBeLessThan(played.holesMade);
    }
  });
});

const SHAFT = Array(4).fill("GGGGGGGGG.");

test("covering a shaft is a mistake, beside filling it from hold", () => {
  const [mistake] = mistakesIn({ rows: SHAFT, queue: "OSZSZO", hold: "I" }, "slideRight hardDrop");
  expect(mistake).toMatchObject({
    pieceNumber: 1,
    timeMs: 0,
    position: { rows: SHAFT, queue: "OSZSZO", hold: "I" },
    played: { kind: "O", usesHold: false, holesMade: 4, rowsCleared: 0 },
    better: { kind: "I", usesHold: true, holesMade: 0, rowsCleared: 4 },
    isFatal: false,
  });
});

test("a game is judged under its own attack rule", () => {
  const start = { rows: ["GGGG......", "GGG...GGGG", "GGGG.GGGGG"], queue: "TOOOOO", hold: "O" };
  const costUnder = (attack) => {
    const replay = { seed: 1, rules: { attack }, players: [{ start, actions: script("slideRight hardDrop") }] };
    const [mistake] = reviewReplay(replay).players[0].mistakes;
    return mistake.cost;
  };
  expect(costUnder("bonus")).toBeGreaterThan(costUnder("plain"));
});

test("a piece that gravity locks is judged too", () => {
  expect(mistakesIn({ rows: SHAFT, queue: "O" }, "slideRight 17000 tick")).toMatchObject([
    { played: { holesMade: 4 } },
  ]);
});

test("a place that gravity puts out of reach is not held against the player", () => {
  const start = { rows: [...Array(6).fill(".GG......."), ...Array(4).fill(".GGGGGGGGG")], queue: "IOOOOO", hold: "O" };
  const clears = (lines) => mistakesIn({ ...start, lines }, "hardDrop").map(({ better }) => better.rowsCleared);
  expect(clears(0)).toContain(4);
  expect(clears(190)).not.toContain(4);
});

test("a top-out that could be avoided is fatal, and one that could not is no mistake", () => {
  const tower = { rows: Array(20).fill("...GGGG..."), queue: "OOOOOO" };
  expect(mistakesIn(tower, "hardDrop")).toMatchObject([{ isFatal: true, cost: 20 }]);
  const full = Array.from({ length: 20 }, (_, y) => (y % 2 ? "GG.GGGGGGG" : "GGGGGGG.GG"));
  expect(mistakesIn({ rows: full, queue: "OOOOOO" }, "hardDrop")).toEqual([]);
});

test("the clear that ends a solo game is no mistake, whatever it leaves", () => {
  const start = { rows: ["GGGGGGGG..", ...SHAFT], queue: "OSZSZO", hold: "I" };
  expect(mistakesIn(start, "slideRight hardDrop left")).toHaveLength(1);
  expect(mistakesIn(start, "slideRight hardDrop")).toEqual([]);
});

describe("when rows rise under a falling piece", () => {
  const sender = { start: { rows: SHAFT, queue: "I" }, actions: script("1 rotateCw 1 slideRight 1 hardDrop") };
  const mistakesOf = (start, words) =>
    reviewReplay({ seed: 1, players: [{ start, actions: script(words) }, sender] }).players[0].mistakes;

  test("a placement that was good before they came is no mistake", () => {
    const start = { rows: ["GGGGGGGG..", "GGGGGGGG.."], queue: "OJLJLT", hold: "S" };
    expect(mistakesOf(start, "slideRight receive 10 hardDrop")).toEqual([]);
  });

  test("one that was bad all along is shown as the piece spawned", () => {
    const start = { rows: SHAFT, queue: "OSZSZO", hold: "I" };
    const [mistake] = mistakesOf(start, "slideRight receive 10 hardDrop");
    expect(mistake).toMatchObject({ timeMs: 0, position: { rows: SHAFT } });
    expect(Math.min(...mistake.played.cells.map(([, y]) => y))).toBe(4);
  });

  test("one that goes into the new rows is judged on them", () => {
    const start = { queue: "LSZSZO", hold: "I" };
    const [mistake] = mistakesOf(start, "receive rotateCcw slideRight hardDrop");
    expect(mistake).toMatchObject({ timeMs: 150, position: { rows: SHAFT }, better: { rowsCleared: 4 } });
  });
});
