import { hostname } from "node:os";
import type { Sqlite } from "./sqlite";

const MARK_EVERY_MS = 1000;

export interface Machine {
  readonly host: string;
  wallMs(): number;
  /** Monotonic, and counted from the machine's boot, so that it spans a restart of the process. */
  uptimeMs(): number;
}

function thisMachine(): Machine {
  const processStartMs = Number(process.hrtime.bigint() / 1000n) / 1000 - performance.now();
  return { host: hostname(), wallMs: () => Date.now(), uptimeMs: () => processStartMs + performance.now() };
}

/**
 * Relay time for one machine: the wall clock at start, then monotonic. A mark in the database keeps it from
 * going backwards across a restart, whatever happened to the wall clock.
 */
export class RelayClock {
  private readonly offsetMs: number;
  private markedAt = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly sqlite: Sqlite,
    private readonly machine: Machine = thisMachine(),
  ) {
    const uptimeMs = machine.uptimeMs();
    const mark = sqlite.prepare("SELECT host, uptime_ms, relay_ms FROM time_mark").get();
    let earliest = 0;
    if (mark && mark.host !== machine.host) earliest = mark.relay_ms + MARK_EVERY_MS;
    // Exactly the time gone by if the machine has stayed up, and less than that if it has not.
    else if (mark) earliest = mark.relay_ms + (uptimeMs >= mark.uptime_ms ? uptimeMs - mark.uptime_ms : uptimeMs);
    this.offsetMs = Math.ceil(Math.max(machine.wallMs(), earliest) - uptimeMs);
    try {
      this.mark();
    } catch {
      // The disk takes no writes. The first that it does take will bring a mark.
    }
  }

  readonly now = (): number => Math.floor(this.machine.uptimeMs()) + this.offsetMs;

  /** Called with other writes, so that time passing writes nothing by itself. */
  readonly mark = (): void => {
    const now = this.now();
    if (now - this.markedAt < MARK_EVERY_MS) return;
    this.sqlite
      .prepare("REPLACE INTO time_mark (id, host, uptime_ms, relay_ms) VALUES (1, ?, ?, ?)")
      .run(this.machine.host, now - this.offsetMs, now);
    this.markedAt = now;
  };
}
