import {
  type Action,
  actionFor,
  type Board,
  createRound,
  type InputKind,
  lockTick,
  type Result,
  ROUND_LIMIT_MS,
  type Round,
  type Rules,
  resultOf,
  type Start,
} from "@shadowdrop/engine";
import type { Replay } from "@shadowdrop/replay";
import type { BoardPair } from "../board/boards";
import type { Driver } from "../play/driver";
import { OWN_NAME } from "../summary/outcomes";
import { LocalRound } from "./local-round";

export interface LocalSetup {
  readonly seed: number;
  readonly mode: string;
  readonly start?: Start;
  readonly rules?: Rules;
  /** The game ends at the lock that makes this true. */
  readonly goal?: (board: Board) => boolean;
}

/** An earlier run, played back behind the player's well. No rows pass between the two. */
export interface Recording {
  boardAt(roundMs: number): Board;
}

/** Whoever has the other seat. It is told how far the round has come, and answers through `LocalGame.hear`. */
export interface Opponent {
  readonly name: string;
  keepUp(ownActions: readonly Action[], roundMs: number): void;
}

/** The player's name in the replay of a local game, where there is no guest to name. */

export function randomSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] as number;
}

function firstRound({ seed, rules, start }: LocalSetup): Round {
  return createRound({ seed, rules, starts: [start, undefined] });
}

/** One person's game, alone or against a bot. They have seat 0. */
export class LocalGame extends LocalRound implements Driver {
  /** Takes the opponent's place on the screen. */
  shadow: Recording | null = null;
  /** Set it while the seed is not yet known. A countdown runs, but nothing shows or moves until `deal`. */
  isFaceDown = false;
  private opponentMs = 0;

  constructor(
    public setup: LocalSetup,
    private readonly opponent?: Opponent,
  ) {
    super(firstRound(setup));
  }

  /** As of the latest action. */
  get board(): Board {
    return this.round.boards[0];
  }

  get result(): Result | null {
    return this.opponent ? this.verdict : null;
  }

  get reachedGoal(): boolean {
    return this.setup.goal?.(this.board) ?? false;
  }

  override elapsedMs(nowMs: number): number {
    return this.isFaceDown ? 0 : super.elapsedMs(nowMs);
  }

  /** Turns a face-down game up, with these changes to its setup. Returns whether it was face down. */
  deal(nowMs: number, changes: Partial<LocalSetup> = {}): boolean {
    if (!this.isFaceDown) return false;
    this.isFaceDown = false;
    this.runsFrom = Math.max(this.runsFrom, nowMs);
    this.setup = { ...this.setup, ...changes };
    this.round = firstRound(this.setup);
    return true;
  }

  /** Takes up a saved game. Returns whether its actions were legal. */
  restore(actions: readonly Action[], elapsedMs: number): boolean {
    const legal = this.play(0, actions);
    this.heldMs = Math.max(elapsedMs, this.board.timeMs);
    return legal;
  }

  input(kind: InputKind, atMs: number): void {
    if (!this.advance(atMs)) return;
    this.act(0, actionFor(this.board, kind, this.elapsedMs(atMs)));
    this.endIfDecided(atMs);
  }

  /** The opponent's actions up to `roundMs`. */
  hear(actions: readonly Action[], roundMs: number): void {
    if (this.phase.getState() === "over") return;
    if (actions.length > 0) this.play(1, actions);
    this.opponentMs = roundMs;
  }

  boardsAt(nowMs: number): BoardPair {
    if (this.isFaceDown) return { front: null, back: null };
    this.advance(nowMs);
    const roundMs = this.elapsedMs(nowMs);
    const back = this.opponent ? this.show(1, this.opponentMs) : this.shadow?.boardAt(roundMs);
    return { front: this.show(0, roundMs), back: back ?? null };
  }

  replay(date: Date): Replay {
    const { seed, start, mode } = this.setup;
    const players = [{ name: OWN_NAME, actions: [...this.actions[0]], ...(start && { start }) }];
    if (this.opponent) players.push({ name: this.opponent.name, actions: [...this.actions[1]] });
    return { seed, rules: this.board.rules, players, result: this.result, mode, date: date.toISOString() };
  }

  protected advance(nowMs: number): boolean {
    if (nowMs < this.runsFrom || this.isFaceDown) return false;
    const roundMs = this.elapsedMs(nowMs);
    this.act(0, lockTick(this.board, roundMs));
    for (const _attack of this.round.incoming[0]) this.act(0, actionFor(this.board, "receive", roundMs));
    // A win stands only once the winner's actions reach the time of the top-out.
    if (this.round.boards[1].toppedOutAt !== null) this.act(0, actionFor(this.board, "tick", roundMs));
    this.opponent?.keepUp(this.actions[0], roundMs);
    return !this.endIfDecided(nowMs);
  }

  private endIfDecided(nowMs: number): boolean {
    const decided = this.opponent ? resultOf(this.round) !== null : this.board.piece === null || this.reachedGoal;
    if (decided) this.stop("over", Math.max(0, this.board.timeMs));
    else if (this.elapsedMs(nowMs) === ROUND_LIMIT_MS) this.stop("over", ROUND_LIMIT_MS);
    return this.phase.getState() === "over";
  }
}
