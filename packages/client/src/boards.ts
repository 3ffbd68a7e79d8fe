import { type Board, boardAt, type Pair, type Seat } from "@shadowdrop/engine";
import { type LoggedBatch, liveRound, type RoomRound, type RoomState } from "@shadowdrop/protocol";
import { DelayedBoard } from "./delayed-board";
import type { TabMemory } from "./memory";
import { OwnActions } from "./own-actions";

/** The round as this client plays or watches it: at once for the seat that it controls, and delayed for the others. */
export class Boards {
  ownActions: OwnActions | null = null;
  private delayed: { readonly round: number; readonly seats: Pair<DelayedBoard> } | null = null;

  constructor(private readonly memory: TabMemory) {}

  /** `round` is as it was before the batch. */
  heard({ seat, actions }: LoggedBatch, round: RoomRound, roundMs: number): void {
    if (seat !== this.ownActions?.seat) this.delayedFor(round)[seat].add(actions, round.play.incoming[seat], roundMs);
  }

  /** After a snapshot there is nothing to play back from. */
  forgetDelayed(): void {
    this.delayed = null;
  }

  /**
   * `seat` is the one that this page controls. Play does not begin until `knowsTime`: round time cannot go back once it
   * has, and a relay that has restarted may be behind where it was.
   */
  follow(room: RoomState, seat: Seat | null, knowsTime: boolean, now: number): void {
    const round = liveRound(room);
    const epoch = seat === null ? undefined : room.seats[seat]?.epoch;
    if (this.ownActions && (this.ownActions.round !== round?.number || this.ownActions.epoch !== epoch)) {
      // What was sent may still be on its way, and will count if control comes back first.
      this.memory.setAside(this.ownActions.outstanding);
      this.ownActions = null;
      this.forgetDelayed();
    }
    if (!round || seat === null || epoch === undefined) return;
    if (!this.ownActions) {
      if (!knowsTime) return;
      this.ownActions = new OwnActions(round.number, seat, epoch, round.play);
      const inherited = this.memory.inherit();
      if (inherited) this.ownActions.restore(inherited, now);
    }
    this.ownActions.confirm(round.play, now);
  }

  at(round: RoomRound, roundMs: number): Pair<Board> {
    if (round.result !== null || roundMs < 0) return round.play.boards;
    const shown = (seat: Seat): Board =>
      seat === this.ownActions?.seat
        ? boardAt(this.ownActions.board, roundMs)
        : this.delayedFor(round)[seat].boardAt(roundMs);
    return [shown(0), shown(1)];
  }

  private delayedFor({ number, play }: RoomRound): Pair<DelayedBoard> {
    if (this.delayed?.round !== number) {
      this.delayed = { round: number, seats: [new DelayedBoard(play.boards[0]), new DelayedBoard(play.boards[1])] };
    }
    return this.delayed.seats;
  }
}
