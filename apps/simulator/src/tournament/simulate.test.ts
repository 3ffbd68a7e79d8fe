import { Tournaments } from "@shadowdrop/relay";
import { expect, onTestFinished, test, vi } from "vitest";
import { TOURNAMENT_COUNTERS } from "../run/coverage";
import { World } from "../world/world";
import { simulateTournament } from "./simulate";

const SEEDS = 24;

test(`${SEEDS} whole tournaments keep every invariant through the faults`, async () => {
  const failures = [];
  const seen = new Set();
  for (let seed = 1; seed <= SEEDS; seed++) {
    const world = new World(seed);
    await simulateTournament(world).catch((error) =>
      failures.push(`npm run sim -- 1 ${seed} --tournaments --trace: ${error}`),
    );
    for (const counter of world.counts.keys()) seen.add(counter);
    await new Promise(setImmediate);
  }
  expect(failures).toEqual([]);
  expect(
    [...TOURNAMENT_COUNTERS, "crash", "lyingLog", "failingArchive"].filter((counter) => !seen.has(counter)),
  ).toEqual([]);
});

const skewed = ({ direct }) => ({
  direct: (order) => direct({ ...order, clock: order.clock && { ...order.clock, at: order.clock.at + 1 } }),
});
const misread = ({ archive }) => {
  const swapped = ({ id, result }) => ({ id, result: { ...result, score: result.score.toReversed() } });
  return {
    archive: { ...archive, tableResults: async (...stage) => (await archive.tableResults(...stage)).map(swapped) },
  };
};

test.each([
  ["One clock", skewed],
  ["Nothing lost or doubled", misread],
])("a relay that breaks %s is caught", async (invariant, spoilt) => {
  const { resume } = Tournaments.prototype;
  vi.spyOn(Tournaments.prototype, "resume").mockImplementation(function () {
    Object.assign(this.services, spoilt(this.services));
    return resume.call(this);
  });
  onTestFinished(() => void vi.restoreAllMocks());
  const failures = [];
  for (let seed = 1; seed <= 8 && !failures.join().includes(invariant); seed++)
    await simulateTournament(new World(seed)).catch((error) => failures.push(error.message));
  expect(failures.join()).toContain(invariant);
});
