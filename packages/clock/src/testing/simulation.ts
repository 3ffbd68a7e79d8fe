import { DEFAULT_COUNTDOWN_MS } from "../countdown";
import {
  addSample,
  type Countdown,
  followEstimate,
  type LocalTime,
  localTime,
  type OffsetEstimate,
  type RelayTime,
  reanchor,
  relayTime,
  remainingAt,
  showCountdown,
  timelineAt,
  toLocalTime,
} from "../index";

const QUICK_SAMPLES = 8;
const READING_INTERVAL_MS = 100;
const RELAY_EPOCH = 1_800_000_000_000;

/** Park and Miller's generator, in [0, 1). */
function seededRandom(seed: number): () => number {
  let state = (Math.imul(seed, 0x9e3779b1) >>> 2) + 1;
  return () => {
    state = (state * 48_271) % 0x7fffffff;
    return state / 0x7fffffff;
  };
}

/** A device whose clock drifts by 100 ppm one way or the other. Times called `trueMs` are the relay's, from its epoch. */
export class Device {
  estimate: OffsetEstimate | null = null;
  sleptMs = 0;
  private readonly random: () => number;
  private readonly speed: number;

  constructor(seed: number) {
    this.random = seededRandom(seed);
    this.speed = 1 + (seed % 2 === 0 ? 100e-6 : -100e-6);
  }

  local(trueMs: number): LocalTime {
    return localTime(1234.5 + (trueMs - this.sleptMs) * this.speed);
  }

  relay(trueMs: number): RelayTime {
    return relayTime(RELAY_EPOCH + trueMs);
  }

  /** Sends a heartbeat, each leg of which takes 10 to 200 ms. `deliver` takes in the reply. */
  ask(trueMs: number): { arrivesMs: number; deliver: () => OffsetEstimate } {
    const stampedMs = trueMs + 10 + 190 * this.random();
    const arrivesMs = stampedMs + 10 + 190 * this.random();
    const relayAt = relayTime(Math.floor(this.relay(stampedMs)));
    const deliver = (): OffsetEstimate => {
      this.estimate = addSample(this.estimate, {
        sentAt: this.local(trueMs),
        receivedAt: this.local(arrivesMs),
        relayAt,
      });
      return this.estimate;
    };
    return { arrivesMs, deliver };
  }
}

interface Simulated {
  /** How far each reading of the display was from the relay's. */
  readonly errorsMs: number[];
  readonly backwardSteps: number;
}

/** One screen watches a 50-minute countdown, and is read ten times a second from its first reply on. */
export function simulateCountdown(seed: number, heartbeatMs = 2000): Simulated {
  const device = new Device(seed);
  const countdown = { remainingMs: DEFAULT_COUNTDOWN_MS, running: true, at: device.relay(0) };
  const locally = (estimate: OffsetEstimate): Countdown<LocalTime> => ({
    ...countdown,
    at: toLocalTime(estimate, countdown.at),
  });

  let trip = device.ask(0);
  let estimate = trip.deliver();
  let display = showCountdown(locally(estimate), device.local(trip.arrivesMs));
  let timeline = followEstimate(null, estimate, device.local(trip.arrivesMs));
  let last = { shownMs: Number.POSITIVE_INFINITY, timelineMs: 0 };
  let backwardSteps = 0;
  const errorsMs: number[] = [];

  function read(trueMs: number): number {
    const now = device.local(trueMs);
    const reading = { shownMs: remainingAt(display, now), timelineMs: timelineAt(timeline, now) };
    if (reading.shownMs > last.shownMs || reading.timelineMs < last.timelineMs) backwardSteps++;
    last = reading;
    return Math.abs(reading.shownMs - remainingAt(countdown, device.relay(trueMs)));
  }

  for (let trueMs = trip.arrivesMs; trueMs < DEFAULT_COUNTDOWN_MS; ) {
    const askAtMs = trip.arrivesMs + (estimate.sampleCount < QUICK_SAMPLES ? 0 : heartbeatMs);
    trip = device.ask(askAtMs);
    for (; trueMs < Math.min(trip.arrivesMs, DEFAULT_COUNTDOWN_MS); trueMs += READING_INTERVAL_MS)
      errorsMs.push(read(trueMs));
    read(trip.arrivesMs);
    estimate = trip.deliver();
    display = reanchor(display, locally(estimate), device.local(trip.arrivesMs));
    timeline = followEstimate(timeline, estimate, device.local(trip.arrivesMs));
    read(trip.arrivesMs);
  }
  return { errorsMs, backwardSteps };
}
