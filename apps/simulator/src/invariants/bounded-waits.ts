import { otherSeat, SEATS, type Seat } from "@shadowdrop/engine";
import {
  isOpenEnded,
  type LoggedEvent,
  liveMatch,
  liveRound,
  memberOf,
  playerAt,
  type RoomState,
  seatOf,
} from "@shadowdrop/protocol";

/** A countdown that is called off, a result that stands, and the time that it takes to store things. */
const SLACK_MS = 9000;
const SECOND = 1000;

type Bound = readonly [who: string, isWaiting: boolean, boundMs: number];

/** Whoever is waiting between rounds does so for a bounded time, whatever the others do. One for each room. */
export class BoundedWaits {
  private readonly waitedMs = new Map<string, number>();
  /** What the room has rightly granted since the last round was played. */
  private graceMs = 0;
  private absenceMs = 0;
  private hasDropped = false;
  private hostHasChangedTerms = false;

  saw(event: LoggedEvent, before: RoomState): void {
    if (event.type === "seated" || event.type === "roundEnded") this.reset();
    const hasNewTerms =
      event.type === "configured" &&
      JSON.stringify({ ...event.settings, public: 0 }) !== JSON.stringify({ ...before.settings, public: 0 });
    const isByPlayer = seatOf(before, before.host) !== null;
    const endsBreak = event.type === "clockChanged" && before.clock.breakSince !== undefined;
    if (event.type === "matchEnded" || endsBreak || (hasNewTerms && !(isByPlayer && this.hostHasChangedTerms)))
      this.graceMs += 30 * SECOND;
    this.hasDropped ||=
      event.type === "departed" && before.seats.some((each) => each?.member === event.member && each.ready);
    this.hostHasChangedTerms ||= hasNewTerms && isByPlayer;
  }

  reset(): void {
    this.waitedMs.clear();
    this.graceMs = 0;
    this.absenceMs = 0;
    this.hasDropped = false;
    this.hostHasChangedTerms = false;
  }

  /** `ms` has passed with the room as it is. */
  faultAfter(ms: number, room: RoomState, now: number): string | null {
    if (now >= (liveRound(room)?.startsAt ?? Number.POSITIVE_INFINITY)) return null;
    const isHere = (seat: Seat): boolean => playerAt(room, seat)?.absentSince === null;
    const isContested = !isOpenEnded(room.settings) && (liveMatch(room)?.rounds ?? 0) > 0;
    const isOnBreak = room.clock.breakSince !== undefined;
    const isAwaiting = isContested && !isOnBreak && SEATS.some((seat) => isHere(seat) && !isHere(otherSeat(seat)));
    if (isContested && !SEATS.every(isHere)) this.absenceMs = Math.min(this.absenceMs + ms, 2 * 60 * SECOND);
    const queueBoundMs = (this.hasDropped ? 40 : 30) * SECOND + this.graceMs + this.absenceMs;

    const bounds: readonly Bound[] = [
      ["the queue", memberOf(room, room.queue[0])?.absentSince === null, queueBoundMs],
      [
        "a timed match's next round",
        isContested && room.settings.timed && room.clock.calledAt === null && !isOnBreak && SEATS.every(isHere),
        20 * SECOND,
      ],
      ...SEATS.map(
        (seat): Bound => [
          `the player who is ready in seat ${seat}`,
          isContested && !isOnBreak && SEATS.every(isHere) && !!room.seats[seat]?.ready,
          60 * SECOND,
        ],
      ),
      ["a player whose opponent is away", isAwaiting, 60 * SECOND],
    ];
    for (const [wait, isWaiting, boundMs] of bounds) {
      const waitedMs = isWaiting ? (this.waitedMs.get(wait) ?? 0) + ms : 0;
      this.waitedMs.set(wait, waitedMs);
      if (waitedMs > boundMs + SLACK_MS) return `${wait} has waited ${waitedMs} ms`;
    }
    return null;
  }
}
