import { constants } from "node:os";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

export function statusAfter(signal: (typeof SIGNALS)[number]): number {
  return 128 + constants.signals[signal];
}

/** Resolves to the exit status once a signal arrives or nobody reads the output any more. */
export function interruption(): Promise<number> {
  return new Promise((resolve) => {
    for (const signal of SIGNALS) process.on(signal, () => resolve(statusAfter(signal)));
    process.stdout.on("error", () => resolve(0));
  });
}
