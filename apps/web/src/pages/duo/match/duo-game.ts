import {
  actionFor,
  actionKind,
  createRound,
  type InputKind,
  lockTick,
  otherSeat,
  type Pair,
  type Result,
  ROUND_LIMIT_MS,
  type Rules,
  resultOf,
  SEATS,
  type Seat,
  type Start,
} from "@shadowdrop/engine";
import { LIMITS } from "@shadowdrop/protocol";
import type { Replay, Verified } from "@shadowdrop/replay";
import { LocalRound } from "../../../game/local/local-round";
import type { Driver } from "../../../game/play/driver";

export interface DuoSetup {
  readonly seed: number;
  readonly rules: Rules;
  readonly starts: Pair<Start | undefined>;
  readonly names: Pair<string>;
}

/** Each millisecond begins this early, so that a repeat due on the dot falls inside one, however its time was rounded. */
const EARLY_MS = 1e-4;

/**
 * A round between two people on one device. Both boards go through each millisecond together, and what happens to one
 * reaches the other in the next. So it does not matter who is stepped first, or when frames come.
 */
export class DuoGame extends LocalRound {
  readonly drivers: Pair<Driver> = [this.driverOf(0), this.driverOf(1)];
  private readonly flushes = new Set<(untilMs: number) => void>();
  private steppedMs = 0;
  private isStepping = false;

  constructor(private readonly setup: DuoSetup) {
    super(createRound(setup));
  }

  /** Takes up a round where its replay ends. */
  static from({ seed, rules, players, result }: Replay, { boards, sent, durationMs }: Verified): DuoGame | null {
    const [first, second, firstBoard, secondBoard] = [players[0], players[1], boards[0], boards[1]];
    if (!first || !second || !firstBoard || !secondBoard) return null;
    const game = new DuoGame({ seed, rules, starts: [first.start, second.start], names: [first.name, second.name] });
    for (const action of first.actions) game.actions[0].push(action);
    for (const action of second.actions) game.actions[1].push(action);
    const untakenBy = (seat: Seat) =>
      sent[otherSeat(seat)]?.slice(game.actions[seat].filter((action) => actionKind(action) === "receive").length) ??
      [];
    game.round = { boards: [firstBoard, secondBoard], incoming: [untakenBy(0), untakenBy(1)] };
    game.steppedMs = durationMs;
    game.stop(result ? "over" : "paused", durationMs);
    return game;
  }

  get result(): Result | null {
    return this.phase.getState() === "over" ? this.verdict : null;
  }

  override elapsedMs(nowMs: number): number {
    return super.elapsedMs(nowMs + EARLY_MS);
  }

  /** Always after a whole countdown, since only one of the two has chosen the moment. */
  override resume(atMs: number): void {
    this.countdownMs = LIMITS.countdownMs;
    super.resume(atMs);
  }

  /** Both boards are brought up to the pause, so that the replay holds all there is to go on from. */
  override pause(nowMs: number): void {
    if (this.advance(nowMs)) this.tickBoth();
    super.pause(nowMs);
  }

  replay(date: Date): Replay {
    const { seed, rules, starts, names } = this.setup;
    const players = SEATS.map((seat) => ({
      name: names[seat],
      actions: [...this.actions[seat]],
      ...(starts[seat]?.rows && { start: starts[seat] }),
    }));
    return { seed, rules, players, result: this.result, mode: "duo", date: date.toISOString() };
  }

  protected advance(nowMs: number): boolean {
    // A step flushes repeats, which come back here as inputs.
    if (this.isStepping) return true;
    if (nowMs < this.runsFrom) return false;
    this.isStepping = true;
    const roundMs = this.elapsedMs(nowMs);
    while (this.steppedMs < roundMs && this.phase.getState() === "running") this.step(this.steppedMs + 1);
    this.isStepping = false;
    return this.phase.getState() === "running";
  }

  private step(roundMs: number): void {
    for (const flush of this.flushes) flush(this.runsFrom + (roundMs - this.heldMs) - EARLY_MS);
    this.steppedMs = roundMs;
    for (const seat of SEATS) this.act(seat, lockTick(this.round.boards[seat], roundMs));
    for (const seat of SEATS) {
      for (const { timeMs } of this.round.incoming[seat]) {
        if (timeMs < roundMs) this.act(seat, actionFor(this.round.boards[seat], "receive", roundMs));
      }
    }
    const hasFallen = this.round.boards.some(({ toppedOutAt }) => toppedOutAt !== null && toppedOutAt < roundMs);
    if (!hasFallen && roundMs < ROUND_LIMIT_MS) return;
    // A win stands only once the winner's actions reach the time of the top-out.
    this.tickBoth();
    if (resultOf(this.round) || roundMs === ROUND_LIMIT_MS) this.stop("over", roundMs);
  }

  private tickBoth(): void {
    for (const seat of SEATS) this.act(seat, actionFor(this.round.boards[seat], "tick", this.steppedMs));
  }

  private input(seat: Seat, kind: InputKind, atMs: number): void {
    if (!this.advance(atMs)) return;
    this.act(seat, actionFor(this.round.boards[seat], kind, Math.max(this.steppedMs, this.elapsedMs(atMs))));
  }

  /** The game as one of its players has it, with their board in front. */
  private driverOf(seat: Seat): Driver {
    return {
      input: (kind, atMs) => this.input(seat, kind, atMs),
      roundMsAt: (nowMs) => this.roundMsAt(nowMs),
      catchUp: (nowMs) => this.advance(nowMs),
      boardsAt: (nowMs) => {
        this.advance(nowMs);
        const roundMs = this.elapsedMs(nowMs);
        return { front: this.show(seat, roundMs), back: this.show(otherSeat(seat), roundMs) };
      },
      beforeActing: (flush) => {
        this.flushes.add(flush);
        return () => this.flushes.delete(flush);
      },
    };
  }
}
