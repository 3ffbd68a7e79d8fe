import { existsSync, readFileSync } from "node:fs";
import { cpus } from "node:os";
import { sum } from "./report";

const STAT_FILE = "/proc/stat";
const STEAL_COLUMN = 8;
const STAT_UNIT_MS = 10;

interface MachineUse {
  readonly seconds: number;
  readonly busyCores: number;
  /** What a virtual machine wanted and its host gave to others. Each such pause is in every latency. 0 outside Linux. */
  readonly stolenCores: number;
}

function busyMs(): number {
  return sum(cpus().map(({ times }) => times.user + times.nice + times.sys));
}

function stolenMs(): number {
  return existsSync(STAT_FILE) ? Number(readFileSync(STAT_FILE, "utf8").split(/\s+/)[STEAL_COLUMN]) * STAT_UNIT_MS : 0;
}

/** Returns what tells how the whole machine has been used since. */
export function watchMachine(): () => MachineUse {
  const before = { atMs: performance.now(), busyMs: busyMs(), stolenMs: stolenMs() };
  return () => {
    const elapsedMs = performance.now() - before.atMs;
    return {
      seconds: elapsedMs / 1000,
      busyCores: (busyMs() - before.busyMs) / elapsedMs,
      stolenCores: (stolenMs() - before.stolenMs) / elapsedMs,
    };
  };
}
