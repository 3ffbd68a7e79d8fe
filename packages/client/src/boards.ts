import { type Board, boardAt, type Pair, type Seat } from "@shadowdrop/engine";
import { type LoggedBatch, liveRound, type RoomRound, type RoomState } from "@shadowdrop/protocol";
import { Chain } from "./chain";
import type { TabMemory } from "./memory";
import { Playback } from "./playback";

/** The round as this client plays or watches it: a chain for the seat that it controls, and playback for the others. */
export class Boards {
  chain: Chain | null = null;
  private playbacks: { readonly round: number; readonly seats: Pair<Playback> } | null = null;

  constructor(private readonly memory: TabMemory) {}

  /** `round` is as it was before the batch. */
  heard({ seat, actions }: LoggedBatch, round: RoomRound, roundMs: number): void {
    if (seat !== this.chain?.seat) this.playbacksFor(round)[seat].add(actions, round.play.incoming[seat], roundMs);
  }

  /** After a snapshot there is nothing to play back from. */
  restartPlayback(): void {
    this.playbacks = null;
  }

  /**
   * `seat` is the one that this page controls. Play does not begin until `knowsTime`: round time cannot go back once it
   * has, and a relay that has restarted may be behind where it was.
   */
  follow(room: RoomState, seat: Seat | null, knowsTime: boolean, now: number): void {
    const round = liveRound(room);
    const epoch = seat === null ? undefined : room.seats[seat]?.epoch;
    if (this.chain && (this.chain.round !== round?.number || this.chain.epoch !== epoch)) {
      this.chain = null;
      this.restartPlayback();
      this.memory.keep(null);
    }
    if (!round || seat === null || epoch === undefined) return;
    if (!this.chain) {
      if (!knowsTime) return;
      this.chain = new Chain(round.number, seat, epoch, round.play);
      const inherited = this.memory.inherit();
      if (inherited) this.chain.restore(inherited, now);
    }
    this.chain.confirm(round.play, now);
  }

  at(round: RoomRound, roundMs: number): Pair<Board> {
    if (round.result !== null || roundMs < 0) return round.play.boards;
    const shown = (seat: Seat): Board =>
      seat === this.chain?.seat ? boardAt(this.chain.board, roundMs) : this.playbacksFor(round)[seat].boardAt(roundMs);
    return [shown(0), shown(1)];
  }

  private playbacksFor({ number, play }: RoomRound): Pair<Playback> {
    if (this.playbacks?.round !== number) {
      this.playbacks = { round: number, seats: [new Playback(play.boards[0]), new Playback(play.boards[1])] };
    }
    return this.playbacks.seats;
  }
}
