import {
  ACTION_KINDS,
  type ActionKind,
  mulberry32,
  otherSeat,
  PIECE_LIFETIME_MS,
  packAction,
  type Round,
  resultOf,
  SEATS,
  type Seat,
} from "@shadowdrop/engine";
import { spinInputs, tidyInputs } from "./placements";
import { type Step, stepOf } from "./played-round";

/** Plays on from a round. Random keys almost never clear a row, so `carePercent` of its turns place a piece well. */
export class Improviser {
  readonly steps: Step[] = [];
  private readonly random: () => number;

  constructor(
    private round: Round,
    seed: number,
    private readonly carePercent: number,
  ) {
    this.random = mulberry32(seed);
  }

  takeTurns(count: number, seats: readonly Seat[]): this {
    for (let turn = 0; turn < count; turn++) {
      const seat = this.pick(seats);
      if (this.below(2) === 0) this.act(seat, "receive", 1 + this.below(200));
      if (this.below(100) < this.carePercent) this.place(seat);
      else this.mash(seat);
    }
    return this;
  }

  /** Piles pieces up until someone tops out, and has the survivor prove the result. */
  finish(): this {
    while (resultOf(this.round) === null) {
      const seat = this.pick(SEATS);
      const fellAt = this.round.boards[otherSeat(seat)].toppedOutAt;
      if (this.round.incoming[seat].length > 0) this.act(seat, "receive", 1);
      else if (fellAt === null) this.act(seat, "hardDrop", 1 + this.below(200));
      else this.act(seat, "tick", Math.max(1, fellAt - this.round.boards[seat].timeMs));
    }
    return this;
  }

  private place(seat: Seat): void {
    const board = this.round.boards[seat];
    const spin = this.below(2) === 0 ? spinInputs(board) : null;
    for (const kind of spin ?? tidyInputs(board)) this.act(seat, kind, 1);
    this.act(seat, "hardDrop", 1);
  }

  private mash(seat: Seat): void {
    for (let keys = this.below(8); keys > 0; keys--) {
      const longestGapMs = this.below(40) === 0 ? PIECE_LIFETIME_MS + 5000 : this.below(4) === 0 ? 700 : 30;
      this.act(seat, this.pick(ACTION_KINDS), 1 + this.below(longestGapMs));
    }
  }

  private act(seat: Seat, kind: ActionKind, gapMs: number): void {
    const step = stepOf(this.round, { seat, action: packAction(this.round.boards[seat].timeMs + gapMs, kind) });
    if (step === null) return;
    this.steps.push(step);
    this.round = step.after;
  }

  private below(limit: number): number {
    return this.random() % limit;
  }

  private pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)] as Item;
  }
}
