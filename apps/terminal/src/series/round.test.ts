import { playBotRound } from "@shadowdrop/bot";
import { DEFAULT_RULES } from "@shadowdrop/engine";
import { expect, onTestFinished, test } from "vitest";
import { TBP_BOT } from "../testing/tbp";
import { startContender } from "./contender";
import { playFixture } from "./round";

const program = (quirk) => ({ command: [process.execPath, TBP_BOT, quirk] });

async function play(players, { seat = 0, limitMs = 10_000, ...options } = {}) {
  const contenders = players.map((player) => startContender(player, { thinkMs: 0, ...options }));
  onTestFinished(() => Promise.all(contenders.map((contender) => contender.close?.())));
  await Promise.all(contenders.map((contender) => contender.greet()));
  const { signal } = new AbortController();
  return playFixture(contenders, { number: 1, seed: 7, seat }, { rules: DEFAULT_RULES, limitMs, signal });
}

test("two levels play the bot package's own round, and figures follow the player, not the seat", async () => {
  const played = await play([{ level: 3 }, { level: 1 }], { seat: 1 });
  const { actions, round } = playBotRound({ seed: 7, levels: [1, 3], limitMs: 10_000 });
  expect(played.actions).toEqual(actions);
  expect(played.pieces).toEqual([round.boards[1].pieces, round.boards[0].pieces]);
});

test("a program keeps its pace, and plays the same round however long it takes to have a move", async () => {
  const [prompt, slow] = await Promise.all([
    play([program("none"), { level: 2 }], { pace: 3, limitMs: 10_100 }),
    play([program("early"), { level: 2 }], { pace: 3, limitMs: 10_100, thinkMs: 5 }),
  ]);
  expect(prompt.pieces[0]).toBe(30);
  expect(prompt.missed).toEqual([[], []]);
  expect(slow).toEqual(prompt);
});

test("a piece with no reachable move, or none at all, is placed all the same, and that is recorded", async () => {
  const { missed, pieces } = await play([program("unreachable"), program("stuck")], { limitMs: 1100 });
  expect(pieces).toEqual([2, 2]);
  expect(missed).toEqual([Array(2).fill(expect.stringMatching(/^. facing north at x 4, y 15$/)), ["no move"]]);
});
