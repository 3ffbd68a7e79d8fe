import { digStart } from "@shadowdrop/engine";
import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { digInputs } from "../testing/dig";
import { soloGame } from "./modes";
import { startRanked } from "./ranking";
import { savedForm } from "./saved-game";

const [OWN_SEED, GRANTED_SEED] = [1, 2];
const GRANTED = { answer: { id: "a", seed: GRANTED_SEED, start: digStart(GRANTED_SEED), tries: 1 } };
const ENTERED = { answer: { timeMs: 1, rank: 3 } };
const UNREACHED = { problem: "No network.", isReached: false, isFinal: false };
const BUSY = { problem: "Too fast.", isReached: true, isFinal: false };
const REFUSED = { problem: "A copy.", isReached: true, isFinal: true };

const INPUTS = Object.fromEntries([OWN_SEED, GRANTED_SEED].map((seed) => [seed, digInputs(seed)]));

const pass = (ms) => vi.advanceTimersByTimeAsync(ms);

/** A Dig. The last of `verdicts` repeats. */
function begin({ grant = GRANTED, afterMs = 100, verdicts = [ENTERED], countdownMs = 1000 } = {}) {
  const game = soloGame("dig", OWN_SEED);
  const sent = [];
  const ranking = startRanked(game, countdownMs, {
    ask: () => new Promise((resolve) => setTimeout(resolve, afterMs, grant)),
    send: async (_attempt, replay) => verdicts[sent.push(replay) - 1] ?? verdicts.at(-1),
  });
  async function finish() {
    await pass(1000);
    for (const kind of INPUTS[game.setup.seed]) {
      vi.advanceTimersByTime(10);
      game.input(kind, performance.now());
    }
    expect(game.reachedGoal).toBe(true);
    await pass(0);
  }
  return { game, ranking, sent, finish };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

it("counts down at once, shows only the server's position, and sends the run at its finish", async () => {
  const { game, ranking, sent, finish } = begin();
  const now = performance.now();
  expect([game.roundMsAt(now), game.boardsAt(now).front, savedForm(game, now)]).toEqual([-1000, null, null]);
  await pass(100);
  expect(game.boardsAt(now + 100).front).toEqual(soloGame("dig", GRANTED_SEED).board);
  await finish();
  expect(sent).toMatchObject([{ seed: GRANTED_SEED, mode: "dig", players: [{ start: GRANTED.answer.start }] }]);
  expect(ranking.getState()).toMatchObject({ state: "entered", result: ENTERED.answer });
});

it.each([
  ["ranked", 30, 30],
  ["unranked", 60_000, 1000],
])("restarts %s with no countdown when the answer takes %i ms, from %i ms", async (state, afterMs, beginsMs) => {
  const { game, ranking } = begin({ countdownMs: 0, afterMs });
  await pass(beginsMs - 1);
  expect(game.roundMsAt(performance.now())).toBe(0);
  await pass(6);
  expect([ranking.getState().state, game.roundMsAt(performance.now())]).toEqual([state, 5]);
});

it.each([
  ["late", { afterMs: 1001 }],
  ["offline", { grant: UNREACHED }],
  ["refused", { grant: BUSY }],
])("plays its own seed, unranked, when the attempt is %s", async (cause, options) => {
  const { game, ranking, sent, finish } = begin(options);
  await finish();
  expect([game.setup.seed, sent]).toEqual([OWN_SEED, []]);
  expect(ranking.getState()).toMatchObject({ state: "unranked", cause });
});

it.each([50, 500, 1100])("is unranked by a pause %i ms after it was asked for", async (afterMs) => {
  const { game, ranking, sent, finish } = begin();
  await pass(afterMs);
  game.pause(performance.now());
  game.resume(performance.now());
  await finish();
  expect([game.setup.seed, sent, ranking.getState().cause]).toEqual([GRANTED_SEED, [], "paused"]);
});

it("sends the same run again after a fault, and not after a refusal", async () => {
  const { ranking, sent, finish } = begin({ verdicts: [UNREACHED, BUSY, REFUSED] });
  await finish();
  expect(ranking.getState().state).toBe("retrying");
  await pass(60_000);
  expect([sent.length, new Set(sent).size]).toEqual([3, 1]);
  expect(ranking.getState()).toEqual({ state: "unranked", cause: "refused", problem: REFUSED.problem });
});

it("gives up only once the run could no longer count", async () => {
  const { ranking, finish } = begin({ verdicts: [UNREACHED] });
  await finish();
  await pass(8000);
  expect(ranking.getState().state).toBe("retrying");
  await pass(1000);
  expect(ranking.getState().cause).toBe("unsent");
});
