import * as must from "@shadowdrop/checks";
import { clamp } from "./ease";
import { type LocalTime, localTime, type RelayTime, relayTime } from "./time";

const SAMPLE_LIFETIME_MS = 5 * 60_000;

/** How fast two clocks may part: 100 parts in a million each. */
const DRIFT = 200e-6;

/** A stamp is a whole number, so the true time may be up to this much later. */
const STAMP_RESOLUTION_MS = 1;

/** One question to the relay and its reply. */
export interface OffsetSample {
  readonly sentAt: LocalTime;
  readonly receivedAt: LocalTime;
  readonly relayAt: RelayTime;
}

/** The range in which the replies prove that the offset lay at `at`. */
interface OffsetBounds {
  readonly lowestMs: number;
  readonly highestMs: number;
  readonly at: LocalTime;
}

/** What one device has learnt of the relay's clock. `addSample` makes the first, and each next one. */
export interface OffsetEstimate {
  /** Relay time less local time. */
  readonly offsetMs: number;
  readonly bounds: OffsetBounds;
  /** The winner, then each younger sample that could succeed it: oldest and quickest first. */
  readonly candidates: readonly OffsetSample[];
  /** Samples since the estimate last started afresh. */
  readonly sampleCount: number;
}

function roundTripMs({ sentAt, receivedAt }: OffsetSample): number {
  return receivedAt - sentAt;
}

/** What old bounds still prove at `now`, given that the clocks drift. */
export function boundsAt({ lowestMs, highestMs, at }: OffsetBounds, now: LocalTime): OffsetBounds {
  const driftMs = Math.abs(now - at) * DRIFT;
  return { lowestMs: lowestMs - driftMs, highestMs: highestMs + driftMs, at: now };
}

/** The relay stamped its reply at some moment of the trip. */
function boundsOf(sample: OffsetSample): OffsetBounds {
  const { sentAt, receivedAt, relayAt } = sample;
  const driftMs = roundTripMs(sample) * DRIFT;
  return {
    lowestMs: relayAt - receivedAt - driftMs,
    highestMs: relayAt + STAMP_RESOLUTION_MS - sentAt + driftMs,
    at: receivedAt,
  };
}

function withCandidate(candidates: readonly OffsetSample[], sample: OffsetSample): OffsetSample[] {
  const young = candidates.filter(({ receivedAt }) => sample.receivedAt - receivedAt < SAMPLE_LIFETIME_MS);
  // A tie leaves the winner in place. Any other sample that is no quicker than a younger one can never win.
  const kept = young.filter((older, rank) =>
    rank === 0 ? roundTripMs(older) <= roundTripMs(sample) : roundTripMs(older) < roundTripMs(sample),
  );
  return [...kept, sample];
}

/** Takes in a reply. One that contradicts the earlier ones (the device slept, the relay restarted) replaces them. */
export function addSample(estimate: OffsetEstimate | null, sample: OffsetSample): OffsetEstimate {
  must.beFinite("sample.sentAt", sample.sentAt);
  must.beFinite("sample.receivedAt", sample.receivedAt, sample.sentAt);
  must.beFinite("sample.relayAt", sample.relayAt);
  const proved = boundsOf(sample);
  const earlier = estimate ? boundsAt(estimate.bounds, sample.receivedAt) : proved;
  const lowestMs = Math.max(earlier.lowestMs, proved.lowestMs);
  const highestMs = Math.min(earlier.highestMs, proved.highestMs);
  if (estimate && lowestMs > highestMs) return addSample(null, sample);

  const candidates = withCandidate(estimate?.candidates ?? [], sample);
  const winner = candidates[0] ?? sample;
  // What the bounds have corrected stays corrected while the winner stands: going back to it would undo the drift.
  const guessMs =
    estimate && winner === estimate.candidates[0]
      ? estimate.offsetMs
      : winner.relayAt - (winner.sentAt + winner.receivedAt) / 2;
  return {
    offsetMs: clamp(guessMs, lowestMs, highestMs),
    bounds: { lowestMs, highestMs, at: sample.receivedAt },
    candidates,
    sampleCount: (estimate?.sampleCount ?? 0) + 1,
  };
}

/** The best guess, which may step back with a new sample. `timelineAt` gives a time that does not. */
export function toRelayTime(estimate: OffsetEstimate, local: LocalTime): RelayTime {
  must.beNumber("local", local);
  return relayTime(local + estimate.offsetMs);
}

/** When this device's clock reads, or read, the moment that the relay calls `relay`, by the best guess. */
export function toLocalTime(estimate: OffsetEstimate, relay: RelayTime): LocalTime {
  must.beNumber("relay", relay);
  return localTime(relay - estimate.offsetMs);
}
