import { fork } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";

/** No process outlives this, whatever becomes of the run. */
const LIFETIME_MS = 20 * 60_000;

export interface Usage {
  readonly atMs: number;
  /** User and system time of all threads. */
  readonly cpuUs: number;
  readonly peakRssBytes: number;
}

type Calls = Record<string, (argument: never) => unknown>;

export type Child<Offered extends Calls> = {
  call<Name extends keyof Offered & string>(
    name: Name,
    ...argument: Parameters<Offered[Name]>
  ): Promise<Awaited<ReturnType<Offered[Name]>>>;
  usage(): Promise<Usage>;
};

function usage(): Usage {
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  return { atMs: performance.now(), cpuUs: userCPUTime + systemCPUTime, peakRssBytes: maxRSS * 1024 };
}

/** In a child process: answers the parent's calls. Anything thrown ends the process, and so fails the run. */
export function offer(calls: Calls): void {
  const all: Calls = { ...calls, usage };
  process.on("message", async ([id, name, argument]: [number, string, never]) => {
    process.send?.([id, await all[name]?.(argument)]);
  });
  process.on("disconnect", () => process.exit());
  setTimeout(() => process.exit(1), LIFETIME_MS);
}

/** What one measurement starts, so that all of it is ended however the measurement ends. */
export class Scope {
  private readonly endings: (() => unknown)[] = [];
  private fail: (error: Error) => void = () => undefined;

  static async run<Value>(work: (scope: Scope) => Promise<Value>): Promise<Value> {
    const scope = new Scope();
    const failed = new Promise<never>((_, reject) => {
      scope.fail = reject;
    });
    try {
      return await Promise.race([work(scope), failed]);
    } finally {
      for (const end of scope.endings.reverse()) await end();
    }
  }

  atEnd(end: () => unknown): void {
    this.endings.push(end);
  }

  /** Starts one of `processes/`. */
  spawn<Offered extends Calls>(script: string, execArgv: string[] = []): Child<Offered> {
    const path = fileURLToPath(new URL(`processes/${script}.js`, import.meta.url));
    // Its output goes to stderr, which leaves stdout to the report.
    const child = fork(path, { execArgv, serialization: "advanced", stdio: ["ignore", 2, 2, "ipc"] });
    const exited = once(child, "exit").catch(() => null);
    void exited.then(() => this.fail(new Error(`The ${script} process ended early`)));
    this.atEnd(() => child.kill("SIGKILL") && exited);

    const unanswered: ((answer: never) => void)[] = [];
    // Colyseus sends messages of its own, for a process manager.
    child.on("message", (message) => Array.isArray(message) && unanswered[message[0]]?.(message[1] as never));
    const call = (name: string, argument?: unknown): Promise<never> =>
      new Promise((resolve) => child.send([unanswered.push(resolve) - 1, name, argument]));
    return { call, usage: () => call("usage") };
  }
}

/** The share of one core that was used between two readings. */
export function coresUsed(before: Usage, after: Usage): number {
  return (after.cpuUs - before.cpuUs) / 1000 / (after.atMs - before.atMs);
}
