import { addSample, localTime, type OffsetEstimate, relayTime } from "../index";

/** When it was sent, how long each leg took, and the true offset. */
export type Trip = readonly [sentAt: number, outMs: number, backMs: number, offsetMs?: number];

export function estimateFrom(...trips: Trip[]): OffsetEstimate {
  let estimate: OffsetEstimate | null = null;
  for (const [sentAt, outMs, backMs, offsetMs = 5000] of trips) {
    estimate = addSample(estimate, {
      sentAt: localTime(sentAt),
      receivedAt: localTime(sentAt + outMs + backMs),
      relayAt: relayTime(sentAt + outMs + offsetMs),
    });
  }
  return estimate as OffsetEstimate;
}
