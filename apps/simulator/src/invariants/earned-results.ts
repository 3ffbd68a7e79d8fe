import { type CountdownCommand, relayTime, remainingAt } from "@shadowdrop/clock";
import { otherSeat, SEATS, type Seat } from "@shadowdrop/engine";
import {
  isOpenEnded,
  type LoggedEvent,
  liveMatch,
  type Match,
  type MatchResult,
  playerAt,
  type Request,
  type RoomState,
  seatOf,
} from "@shadowdrop/protocol";

// The waits are written out, and the accounts kept apart from the room's own, so that a change to those cannot move these.
const READY_WITHIN_MS = 30_000;
const MATCH_WAITS_MS = 60_000;

/** No request, power or timing of a player's improves their result, or costs another their place. One for each room. */
export class EarnedResults {
  private readonly clockWishes = new Set<string>();
  /** Those who have had the host's role from a player during this match. */
  private readonly agents = new Map<string, Seat>();
  private owner: string | null = null;
  private gapFrom = 0;
  private awayMs: [number, number] = [0, 0];
  private countedAt = 0;
  private walkedOut: Seat | null = null;

  asked(guest: string, request: Request): void {
    if (request.type === "clock") this.clockWishes.add(wishOf(guest, request.command));
  }

  /** The room was down, so nobody has kept anyone waiting. */
  restarted(at: number): void {
    this.gapFrom = at;
  }

  faultIn(event: LoggedEvent, before: RoomState): string | null {
    for (const seat of SEATS) {
      const isAway = playerAt(before, seat)?.absentSince !== null;
      if (isAway) this.awayMs[seat] += event.at - this.countedAt;
    }
    const fault = this.judge(event, before);
    this.countedAt = event.at;
    if (event.type === "unseated") {
      const isOwnDoing =
        event.reason === "left" || (event.reason === "freed" && seatOf(before, before.host) === event.seat);
      this.walkedOut = isOwnDoing ? event.seat : null;
    }
    if (event.type === "roundEnded" || event.type === "seated") {
      this.gapFrom = event.at;
      this.awayMs = [0, 0];
    }
    if (event.type === "roundStarted" && !liveMatch(before)) {
      this.agents.clear();
      this.owner = before.awayHost ?? before.host;
    }
    const side = this.sideOf(before, before.host);
    if (
      event.type === "hostChanged" &&
      side !== null &&
      event.member !== this.owner &&
      this.sideOf(before, event.member) === null &&
      event.member !== before.awayHost
    ) {
      this.agents.set(event.member, side);
    }
    return fault;
  }

  private judge(event: LoggedEvent, before: RoomState): string | null {
    const match = isOpenEnded(before.settings) ? null : liveMatch(before);
    const isTimed = before.settings.timed;
    if (event.type === "matchEnded" && match) return this.endingFault(event.result, event.at, match, before);
    if (
      event.type === "unseated" &&
      event.reason === "passedOver" &&
      playerAt(before, event.seat)?.absentSince === null
    ) {
      const hasForfeited = before.match?.result?.cause === "forfeit";
      return hasForfeited || event.at - this.gapFrom >= READY_WITHIN_MS
        ? null
        : "a player was passed over before their time";
    }
    if (event.type === "roundStarted" && isTimed && !match) {
      const remainingMs = remainingAt(before.clock.countdown, relayTime(event.at));
      return remainingMs > 0 && remainingMs === (before.settings.lengthMs ?? remainingMs)
        ? null
        : "a match began with its clock run down";
    }
    if (event.type !== "clockChanged" || !isTimed || !match || this.sideOf(before, event.member) === null) return null;
    const isAgreed = match.players.every(({ id }) => this.clockWishes.has(wishOf(id, event.command)));
    return isAgreed ? null : "one player changed a timed match's clock";
  }

  private endingFault({ winner, reason }: MatchResult, at: number, { wins }: Match, room: RoomState): string | null {
    // Those two are held to the score and the clock as orderly matches.
    if (winner === null || reason === "goal" || reason === "time") return null;
    const loser = otherSeat(winner);
    const hostSide = this.sideOf(room, room.host);
    const gaveUp = room.seats[loser] === null && this.walkedOut === loser;
    const keptQueueWaiting = room.queue.length > 0 && at - this.gapFrom >= READY_WITHIN_MS && !room.seats[loser]?.ready;
    if (gaveUp || this.awayMs[loser] >= MATCH_WAITS_MS || (keptQueueWaiting && room.seats[winner]?.ready)) return null;
    if (wins[winner] <= wins[loser])
      return `a match was won at ${wins[winner]}–${wins[loser]} from a player who did nothing to lose it`;
    return keptQueueWaiting || hostSide !== winner ? null : "a leader cut their own match short, and won it";
  }

  private sideOf(room: RoomState, member: string | null): Seat | null {
    return seatOf(room, member) ?? this.agents.get(member ?? "") ?? null;
  }
}

function wishOf(guest: string, command: CountdownCommand): string {
  return `${guest} ${command.type} ${command.type === "set" ? command.ms : ""}`;
}
