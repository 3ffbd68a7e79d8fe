import { SEATS } from "@shadowdrop/engine";
import { LIMITS, type LoggedEvent, type RoomState } from "@shadowdrop/protocol";
import { RELAY_LIMITS } from "@shadowdrop/relay";
import type { SeenWorld } from "./seen";

/** After its trouble ends and its next ping has gone, a client may need to give up a socket, reconnect and resend. */
const RECOVERY_MS = 5000;
/** With one timer a second, both that ping and the giving up can be a second late. */
const THROTTLED_MS = 2000;

/** Lateness is charged only to those whose own device or path was in trouble, and never for the relay's outages. */
export class Punctuality {
  constructor(private readonly world: SeenWorld) {}

  check(event: LoggedEvent, { round }: RoomState): void {
    const { world } = this;
    if (!round) return;
    for (const seat of SEATS) {
      const { id, name } = round.players[seat];
      const { spentMs } = round.lateness[seat];
      if (event.type === "roundEnded" && event.result.reason === "forfeit" && event.result.winner !== seat) {
        if (spentMs < LIMITS.latenessMs) world.violate("Fair lateness", `${name} forfeited after ${spentMs} ms`);
      }
      if (event.type !== "latenessCounted") continue;
      const chargedMs = event.lateness[seat].spentMs - spentMs;
      // The log has each whole second, and a gap between ticks that is any longer than this is an outage.
      if (chargedMs < 0 || chargedMs > 1000 + RELAY_LIMITS.stallMs) {
        world.violate("Fair lateness", `${name} was charged ${chargedMs} ms at once`);
      }
      if (!event.lateness[seat].late) continue;
      world.count("lateness");
      const trueTime = world.now - (world.machine.now() - event.at);
      if (trueTime > this.recoveredBy(id)) {
        world.violate("Fair lateness", `${name} is late with nothing wrong at their end`);
      }
    }
  }

  private recoveredBy(guest: string): number {
    const { troubledUntil = 0, throttledAt = 0 } = this.world.devices.get(guest) ?? {};
    return (
      troubledUntil + this.world.machine.heartbeatMs + RECOVERY_MS + (throttledAt > troubledUntil ? THROTTLED_MS : 0)
    );
  }
}
