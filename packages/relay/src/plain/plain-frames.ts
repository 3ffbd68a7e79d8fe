import type { Seat } from "@shadowdrop/engine";
import { type Entry, type PlainMessage, type RoomRound, type RoomState, reduceRoom } from "@shadowdrop/protocol";
import { RELAY_LIMITS } from "../limits";
import {
  boardsMessage,
  clockMessage,
  logMessage,
  matchResultMessage,
  resultMessage,
  roomMessage,
  seatsMessage,
} from "./messages";

/** A result. Two matches may end alike, so it is told from the last by its identity and not by its text. */
export interface Ending {
  readonly frame: string;
}

function roundEndOf({ round }: RoomState): Ending | null {
  return round?.result ? { frame: JSON.stringify(resultMessage(round, round.result)) } : null;
}

function matchEndOf({ match }: RoomState): Ending | null {
  return match?.result ? { frame: JSON.stringify(matchResultMessage(match, match.result)) } : null;
}

function shared(frames: Map<string, string>, key: string, make: () => PlainMessage): string {
  const frame = frames.get(key) ?? JSON.stringify(make());
  frames.set(key, frame);
  return frame;
}

/** A room's plain messages as text. Each is encoded when it is first asked for, however many then hear it. */
export class PlainFrames {
  /** The latest, even if the room has moved on. */
  roundEnd: Ending | null;
  matchEnd: Ending | null;
  /** These hold until the next event. */
  private readonly lasting = new Map<string, string>();
  /** These tell the time, and so hold only for a moment. */
  private readonly timed = new Map<string, string>();
  private timedUntil = 0;

  constructor(public state: RoomState) {
    this.roundEnd = roundEndOf(state);
    this.matchEnd = matchEndOf(state);
  }

  /** `entries` are those that led from the last state to this one. */
  advance(state: RoomState, entries: readonly Entry[]): void {
    // One commit can end a round and seat someone new, which clears its result. Only the states in between have it.
    const lastEnd = entries.findLastIndex(({ type }) => type === "roundEnded" || type === "matchEnded");
    for (const entry of entries.slice(0, lastEnd + 1)) {
      this.state = reduceRoom(this.state, entry);
      if (entry.type === "roundEnded") this.roundEnd = roundEndOf(this.state);
      if (entry.type === "matchEnded") this.matchEnd = matchEndOf(this.state);
    }
    this.state = state;
    this.timed.clear();
    if (entries.some(({ type }) => type !== "batch")) this.lasting.clear();
  }

  room(): string {
    return shared(this.lasting, "room", () => roomMessage(this.state));
  }

  seats(seat: Seat | null): string {
    return shared(this.lasting, `seats ${seat}`, () => seatsMessage(this.state, seat));
  }

  log(afterId: number): string {
    return shared(this.lasting, `log ${afterId}`, () => logMessage(this.state, afterId));
  }

  clock(now: number): string {
    return shared(this.timedAt(now), "clock", () => clockMessage(this.state, now));
  }

  boards(round: RoomRound, seat: Seat | null, now: number): string {
    return shared(this.timedAt(now), `boards ${seat}`, () => boardsMessage(round, seat, now));
  }

  private timedAt(now: number): Map<string, string> {
    if (now >= this.timedUntil) {
      this.timed.clear();
      this.timedUntil = now + RELAY_LIMITS.boardsEveryMs;
    }
    return this.timed;
  }
}
