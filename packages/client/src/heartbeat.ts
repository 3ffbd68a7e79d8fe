import * as must from "@shadowdrop/checks";
import {
  addSample,
  followEstimate,
  type LocalTime,
  localTime,
  type OffsetEstimate,
  type RelayTime,
  relayTime,
  type Timeline,
  timelineAt,
  toLocalTime,
} from "@shadowdrop/clock";
import type { Pong } from "@shadowdrop/protocol";

const QUICK_SAMPLES = 8;
const QUICK_EVERY_MS = 100;
/** On a clock that a privacy mode has coarsened, replies disagree by up to this much for ever. */
const COARSE_CLOCK_MS = 200;

/** Pings the relay, and from its replies knows the relay's time. */
export class Heartbeat {
  private estimate: OffsetEstimate | null = null;
  private timeline: Timeline | null = null;
  private quickLeft = QUICK_SAMPLES;
  private sentAt = Number.NEGATIVE_INFINITY;
  private id = 0;
  private awaited = false;
  /** The least that the offset can be, by the replies on the current socket alone. */
  private provedOffsetMs = Number.NEGATIVE_INFINITY;
  intervalMs = 2000;
  roundTripMs: number | null = null;

  /** `guessedOffsetMs` stands in until the first reply. */
  constructor(private readonly guessedOffsetMs: number) {}

  get isSynced(): boolean {
    return this.estimate !== null;
  }

  /** Whether the relay has replied on the current socket. */
  get isCurrent(): boolean {
    return Number.isFinite(this.provedOffsetMs);
  }

  /** When the unanswered ping went, if there is one. */
  get waitingSince(): number | null {
    return this.awaited ? this.sentAt : null;
  }

  /** Takes several samples quickly, the first at once. A ping in flight is forgotten, as it may span a sleep. */
  hurry(): void {
    this.quickLeft = QUICK_SAMPLES;
    this.awaited = false;
    this.sentAt = Number.NEGATIVE_INFINITY;
  }

  /** The relay behind a new socket may have restarted with its clock behind, so earlier replies prove nothing of it. */
  reconnected(): void {
    this.provedOffsetMs = Number.NEGATIVE_INFINITY;
    this.hurry();
  }

  /** The id of a ping to send now, if one is due. */
  takePing(now: number): number | null {
    const everyMs = this.quickLeft > 0 ? QUICK_EVERY_MS : this.intervalMs;
    if (this.awaited || now - this.sentAt < everyMs) return null;
    this.awaited = true;
    this.sentAt = now;
    // One byte on the wire.
    this.id = (this.id + 1) % 128;
    return this.id;
  }

  /** Returns false for a reply that is not awaited. In play the timeline slews; otherwise it may step. */
  heard(pong: Pong, now: number, inPlay: boolean): boolean {
    if (!this.awaited || pong.id !== this.id) return false;
    this.awaited = false;
    this.roundTripMs = Math.round(now - this.sentAt);
    const receivedAt = localTime(now);
    const earlierMs = this.estimate?.offsetMs ?? Number.POSITIVE_INFINITY;
    this.estimate = addSample(this.estimate, {
      sentAt: localTime(this.sentAt),
      receivedAt,
      relayAt: relayTime(pong.now),
    });
    this.provedOffsetMs = Math.min(Math.max(this.provedOffsetMs, pong.now - now), this.estimate.bounds.lowestMs);
    this.timeline = followEstimate(inPlay ? this.timeline : null, this.estimate, receivedAt);
    const hasJumped = this.estimate.sampleCount === 1 && Math.abs(this.estimate.offsetMs - earlierMs) > COARSE_CLOCK_MS;
    this.quickLeft = (hasJumped ? QUICK_SAMPLES : this.quickLeft) - 1;
    return true;
  }

  /** The relay's time for stamping actions: during a round it never runs backwards. */
  steadyTime(local: number): number {
    must.beFinite("now", local);
    return this.timeline ? timelineAt(this.timeline, localTime(local)) : local + this.guessedOffsetMs;
  }

  /** A time that the relay's clock has surely reached. The estimate is no such thing: one slow ping can put it far ahead. */
  provedTime(local: number): number {
    return local + this.provedOffsetMs;
  }

  toLocal(relay: RelayTime): LocalTime {
    return this.estimate ? toLocalTime(this.estimate, relay) : localTime(relay - this.guessedOffsetMs);
  }
}
