import type { Gate } from "@shadowdrop/relay";
import type { Devices } from "../../storage/devices/devices";
import { SignedOut } from "../context/tokens";

const ASK_EVERY_MS = 500;
/** A signing out is dated before its commit, which may take as long as the database is waited for. */
const OVERLAP_MS = 60_000;

/**
 * Closes a device's sockets when it is signed out. Of another node's doing that it learns from the database, and not by
 * a message, which a kill just after the commit would lose.
 */
export class DeviceSockets {
  private readonly gates = new Map<string, Set<Gate>>();
  private readonly timer = setInterval(() => this.ask(), ASK_EVERY_MS);
  private answeredUpTo: number;
  private isAsking = false;

  constructor(private readonly devices: Devices) {
    this.answeredUpTo = devices.date();
    devices.watch((device) => this.close(device));
  }

  /** Returns what to call when that socket has closed. */
  add(device: string, gate: Gate): () => void {
    const gates = this.gates.get(device) ?? new Set();
    this.gates.set(device, gates.add(gate));
    return () => {
      if (gates.delete(gate) && gates.size === 0) this.gates.delete(device);
    };
  }

  stop(): void {
    clearInterval(this.timer);
  }

  private close(device: string): void {
    const gates = this.gates.get(device);
    if (!gates) return;
    this.gates.delete(device);
    for (const gate of gates) gate.turnAway(new SignedOut().refusal);
    gates.clear();
  }

  private async ask(): Promise<void> {
    if (this.isAsking) return;
    this.isAsking = true;
    const now = this.devices.date();
    try {
      const since = Math.min(this.answeredUpTo, now) - OVERLAP_MS;
      if (this.gates.size > 0) for (const device of await this.devices.signedOutSince(since)) this.close(device);
      this.answeredUpTo = now;
    } catch {
      // The outage is reported where it is noticed, and the next question covers this time too.
    } finally {
      this.isAsking = false;
    }
  }
}
