import { Referee } from "@shadowdrop/relay";
import { expect, onTestFinished, test, vi } from "vitest";
import { COUNTERS } from "./run/coverage";
import { simulate } from "./simulate";
import { World } from "./world/world";

const SEEDS = 300;

async function traceOf(seed: number) {
  const lines: string[] = [];
  await simulate(new World(seed, (line) => lines.push(line)));
  return lines.join("\n");
}

test(`${SEEDS} seeds keep every invariant, and between them bring about every fault and outcome`, async () => {
  const failures: string[] = [];
  const seen = new Set<string>();
  for (let seed = 1; seed <= SEEDS; seed++) {
    const world = new World(seed);
    await simulate(world).catch((error) => failures.push(`npm run sim -- 1 ${seed} --trace: ${error}`));
    for (const counter of world.counts.keys()) seen.add(counter);
    // Lets the test runner hear from this worker.
    await new Promise(setImmediate);
  }
  expect(failures).toEqual([]);
  expect(COUNTERS.filter((counter) => !seen.has(counter))).toEqual([]);
}, 600_000);

test("a seed does the same thing every time, and another seed something else", async () => {
  const first = await traceOf(7);
  expect(await traceOf(7)).toBe(first);
  expect(await traceOf(8)).not.toBe(first);
});

test("a room that rests logs and says just what one that takes every tick does, at the same times", async () => {
  onTestFinished(() => void vi.restoreAllMocks());
  const { tick } = Referee.prototype;
  const ticks = { resting: 0, restless: 0 };
  for (let seed = 1; seed <= 20; seed++) {
    const traces = [];
    for (const kind of ["resting", "restless"]) {
      vi.restoreAllMocks();
      if (kind === "restless") vi.spyOn(Referee.prototype, "isCalmUntil").mockReturnValue(false);
      vi.spyOn(Referee.prototype, "tick").mockImplementation(function (now) {
        ticks[kind]++;
        tick.call(this, now);
      });
      traces.push(await traceOf(seed));
    }
    expect(traces[0], `seed ${seed}`).toBe(traces[1]);
  }
  expect(ticks.resting).toBeLessThan(ticks.restless * 0.75);
});

test.each([
  [2, "actions were sent by an estimate of the relay's time, and turned back as too early"],
  [10, "a round could start while its player waited out a dead socket"],
  [201, "a commit that failed while rooms were being resumed was reported again as something else"],
  [353, "actions that crossed a round's end were refused once the seat had changed hands"],
  [354, "a page that lost control and got it back forgot its actions in flight"],
  [816, "a round filed just before its room was closed never showed its replay"],
  [2307, "a proposal for the clock outlasted its match"],
  [3126, "someone who was handed the host's role could make the giver lose a lead"],
  [3761, "a player who first heard of a round on reconnecting began it by the time from before a restart"],
  [4326, "the audit gave a display no time to stand still for a relay whose clock was behind"],
  [4419, "a player who had not heard of a round's start was slow to reconnect, and forfeited"],
  [5916, "the audit did not wait for the heartbeat that tells a device how long it slept"],
  [8231, "sockets that were refused made a new page wait longer for a dead one"],
  [8878, "a page that had just loaded waited ten seconds for a dead socket in the middle of its round"],
  [9818, "a clock that was started during an outage was read by the offset from before it"],
])("seed %i, which found that %s", async (seed) => {
  await expect(simulate(new World(seed))).resolves.toBeUndefined();
});
