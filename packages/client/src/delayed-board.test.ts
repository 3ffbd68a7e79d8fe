import { type Action, createBoard, packAction } from "@shadowdrop/engine";
import { expect, test } from "vitest";
import { DelayedBoard } from "./delayed-board";

const FRAME_MS = 10;

/** When each drop is first drawn, given the round time at which each batch of them arrives. */
function drawnAt(batches: Record<number, number[]>, untilMs: number) {
  const delayed = new DelayedBoard(createBoard({ seed: 1 }));
  const times: number[] = [];
  for (let now = 0; now <= untilMs; now += FRAME_MS) {
    const actions: Action[] | undefined = batches[now]?.map((at) => packAction(at, "hardDrop"));
    if (actions) delayed.add(actions, [], now);
    while (times.length < delayed.boardAt(now).pieces) times.push(now);
  }
  return times;
}

const gaps = (times: number[]) => times.slice(1).map((time, i) => time - (times[i] as number));

test("spreads a batch out by its timestamps, a little behind", () => {
  expect(drawnAt({ 1110: [1000, 1030, 1100] }, 2000)).toEqual([1150, 1180, 1250]);
});

test("after a gap it runs faster, with short pauses still short and long ones long", () => {
  const played = [2000, 2200, 3000, 3200, 4000];
  const drawn = drawnAt({ 6000: played }, 9000);
  const [short, long, shortAgain, longAgain] = gaps(drawn) as [number, number, number, number];

  for (const [i, gap] of gaps(drawn).entries()) expect(gap).toBeLessThan(gaps(played)[i] as number);
  expect(short).toBeGreaterThan(0);
  expect(long / short).toBeGreaterThan(3);
  expect(longAgain / shortAgain).toBeGreaterThan(3);
});

test("never guesses a lock, however long nothing comes", () => {
  const delayed = new DelayedBoard(createBoard({ seed: 1 }));
  delayed.add([packAction(100, "slideDown")], [], 150);
  for (let now = 150; now < 60_000; now += 50) expect(delayed.boardAt(now).pieces).toBe(0);
});

test("skips what is too old to hurry through", () => {
  const drawn = drawnAt({ 19000: [1000, 1500, 2000, 18_000] }, 30_000);
  expect(drawn.slice(0, 3)).toEqual([19_000, 19_000, 19_000]);
  expect(drawn[3]).toBeGreaterThan(20_000);
});
