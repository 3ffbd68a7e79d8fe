import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { TournamentServices } from "@shadowdrop/relay";

/** Pairs one stage at a time, each in a thread that then ends and gives its memory back. */
export function pairingThread(built: string): TournamentServices["pair"] {
  let last: Promise<unknown> = Promise.resolve();
  return (job) => {
    const pairs = last.then(
      async () => (await once(new Worker(`${built}/pairing-worker.js`, { workerData: job }), "message"))[0],
    );
    last = pairs.catch(() => null);
    return pairs;
  };
}
