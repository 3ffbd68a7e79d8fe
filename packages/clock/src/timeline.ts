import * as must from "@shadowdrop/checks";
import { type Ease, easedMs, NO_EASE } from "./ease";
import { boundsAt, type OffsetEstimate, toRelayTime } from "./offset";
import { type LocalTime, type RelayTime, relayTime } from "./time";

/** Too little for a player to feel in the gravity. */
const SLEW_RATE = 0.05;

/** Short of a standstill, so that actions still get distinct times. */
const HOLD_RATE = 0.95;

const JUMP_WHEN_BEHIND_MS = 250;
const HOLD_WHEN_AHEAD_MS = 500;

/** Relay time as one device reads it: it follows the offset estimate, but never runs backwards. */
export interface Timeline {
  readonly localAt: LocalTime;
  readonly relayAt: RelayTime;
  readonly ease: Ease;
}

/** Never less for a later `local`. It may have a fraction of a millisecond. */
export function timelineAt({ localAt, relayAt, ease }: Timeline, local: LocalTime): RelayTime {
  must.beNumber("local", local);
  const elapsedMs = local - localAt;
  return relayTime(relayAt + (elapsedMs > 0 ? easedMs(ease, elapsedMs) : elapsedMs));
}

/** Steers towards a new estimate. With no timeline yet, it adopts the estimate outright. */
export function followEstimate(timeline: Timeline | null, estimate: OffsetEstimate, now: LocalTime): Timeline {
  must.beFinite("now", now);
  const target = toRelayTime(estimate, now);
  if (timeline === null) return { localAt: now, relayAt: target, ease: NO_EASE };

  const { lowestMs, highestMs } = boundsAt(estimate.bounds, now);
  const reading = timelineAt(timeline, now);
  // A jump cannot be taken back, so it goes to the earliest time that the replies allow, not to the best guess.
  const earliest = relayTime(now + lowestMs);
  const relayAt = earliest - reading > JUMP_WHEN_BEHIND_MS ? earliest : reading;

  const provedAheadMs = reading - (now + highestMs);
  const holds = provedAheadMs > (timeline.ease.rate === HOLD_RATE ? 0 : HOLD_WHEN_AHEAD_MS);
  return { localAt: now, relayAt, ease: { behindMs: target - relayAt, rate: holds ? HOLD_RATE : SLEW_RATE } };
}
