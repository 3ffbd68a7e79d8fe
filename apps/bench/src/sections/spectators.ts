import { setTimeout as sleep } from "node:timers/promises";
import { Scope } from "../child";
import type { LoadCalls } from "../processes/load";
import { type Recording, recordRounds } from "../recordings";
import { atMost, figure, type Section } from "../report";
import { type Measured, measure, startLoad, startRelay } from "../trial";

const SETTLE_MS = 4000;

/** The spectators have a process of their own, so that their reading does not hold up the players' stopwatch. */
function watchedBy(count: number, recordings: readonly Recording[], measureMs: number): Promise<Measured> {
  return Scope.run(async (scope) => {
    const relay = await startRelay(scope, recordings);
    const { port } = relay;
    const players = await startLoad(scope, { server: "relay", port, recordings, matches: 1, rampMs: 0 });
    const crowd = scope.spawn<LoadCalls>("load");
    await crowd.call("watch", { port, code: players.codes[0] as string, count });
    await sleep(SETTLE_MS);
    const before = await crowd.call("batchesWatched");
    const measured = await measure(players, [relay], measureMs);
    const watched = (await crowd.call("batchesWatched")) - before;
    if (watched < 0.9 * count * measured.batches) throw new Error("The spectators were not sent the match");
    return measured;
  });
}

export const spectators: Section = async ({ quick }) => {
  const [count, measureMs] = quick ? [200, 8000] : [1000, 60_000];
  const recordings = recordRounds();
  const alone = await watchedBy(0, recordings, measureMs);
  const watched = await watchedBy(count, recordings, measureMs);
  return [
    ...Object.entries({ 0: alone, [count]: watched }).flatMap(([many, { batches, p50Ms, p99Ms, cores }]) => [
      figure(`${many} spectators: batches timed`, batches),
      figure(`${many} spectators: send to opponent, median`, p50Ms, "ms"),
      figure(`${many} spectators: send to opponent, p99`, p99Ms, "ms"),
      figure(`${many} spectators: relay's CPU`, cores[0] ?? Number.NaN, "cores"),
    ]),
    atMost(2, figure("The players' p99, watched against alone", watched.p99Ms / alone.p99Ms, "×")),
  ];
};
