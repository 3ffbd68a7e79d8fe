import {
  ACTION_FAULTS,
  type Action,
  type ActionFault,
  type Attack,
  actionKind,
  actionTime,
  type Board,
  fits,
  ghostOf,
  gravityMs,
  type InputKind,
  levelOf,
  PIECE_LIFETIME_MS,
  type Position,
  packAction,
  playBoard,
  type Seat,
  type Spin,
  spinOf,
} from "@shadowdrop/engine";
import { moved } from "../flight";
import { type Input, sideOf } from "./keys";

/** A position in which a player could choose where their piece would go. */
export interface Moment {
  readonly timeMs: number;
  readonly board: Board;
  readonly opponent: Board | null;
}

/** One piece's story, from the lock before it to its own. */
export interface Lock {
  readonly spawn: Moment;
  /** Just after the last attack that came while it fell. */
  readonly attack: Moment | null;
  readonly inputs: readonly Input[];
  /** The board that it locked on. */
  readonly board: Board;
  readonly position: Position;
  readonly spin: Spin;
}

/** Plays one seat's actions a step at a time, and gravity a row at a time, so that no lock goes unseen. */
export class Follower {
  /** How many of the actions it has played. */
  played = 0;
  opponent: Follower | null = null;
  private readonly sent: Attack[] = [];
  private taken = 0;
  private spawn: Moment | null = null;
  private attack: Moment | null = null;
  private inputs: Input[] = [];

  constructor(
    readonly seat: Seat,
    public board: Board,
    private readonly actions: readonly Action[],
  ) {}

  get isFinished(): boolean {
    return this.played === this.actions.length;
  }

  /** The time of its next step, unless it has finished. */
  get nextMs(): number {
    return Math.min(this.gravityDueMs, actionTime(this.action));
  }

  /** Whether its next step takes an attack that the opponent has not made yet. */
  get isWaiting(): boolean {
    return !this.isGravityNext && actionKind(this.action) === "receive" && this.incoming.length === 0;
  }

  /** Returns the lock that the step brought, if any. Throws a RangeError on an illegal action. */
  step(): Lock | null {
    const { board: before, nextMs: timeMs } = this;
    this.spawn ??= this.momentAt(0);
    const input = this.isGravityNext ? this.fall(timeMs) : this.act(timeMs);
    if (this.board.pieces === before.pieces) return null;

    const { spawn, attack, inputs } = this;
    this.spawn = this.momentAt(timeMs);
    this.attack = null;
    this.inputs = [];
    return { spawn, attack, inputs, board: before, ...landingOf(before, input, timeMs) };
  }

  private get action(): Action {
    return this.actions[this.played] as Action;
  }

  private get incoming(): readonly Attack[] {
    return this.opponent?.sent.slice(this.taken, this.taken + 1) ?? [];
  }

  private get gravityDueMs(): number {
    const { piece } = this.board;
    return piece ? Math.min(piece.dueAt, piece.spawnedAt + PIECE_LIFETIME_MS) : Number.POSITIVE_INFINITY;
  }

  private get isGravityNext(): boolean {
    return this.gravityDueMs <= actionTime(this.action);
  }

  private momentAt(timeMs: number): Moment {
    return { timeMs, board: this.board, opponent: this.opponent?.board ?? null };
  }

  private play(action: Action): void {
    const { board, sent, taken, fault } = playBoard(this.board, [action], this.incoming);
    if (fault) throw this.refusal(fault);
    this.board = board;
    this.sent.push(...sent);
    this.taken += taken;
  }

  private refusal(fault: ActionFault): RangeError {
    const where = `player ${this.seat + 1}, action ${this.played + 1}`;
    return new RangeError(`Cannot review this replay: ${where}: ${ACTION_FAULTS[fault]}`);
  }

  private fall(timeMs: number): null {
    const lastActionMs = this.board.timeMs;
    this.play(packAction(timeMs, "tick"));
    // The tick was not the player's, whose next action may bear the same time.
    this.board = { ...this.board, timeMs: lastActionMs };
    // An action is legal, and does nothing, if gravity tops its player out on the way to it.
    if (this.board.piece === null) this.played++;
    return null;
  }

  private act(timeMs: number): InputKind | null {
    const kind = actionKind(this.action);
    this.play(this.action);
    this.played++;
    if (kind === "receive") this.attack = this.momentAt(timeMs);
    if (kind === undefined || kind === "receive" || kind === "tick") return null;
    const { rows, piece } = this.board;
    const isStopped = piece !== null && !fits(rows, { ...piece, x: piece.x + sideOf(kind) });
    this.inputs.push({ kind, timeMs, isStopped });
    return kind;
  }
}

/** Where the board's piece locked. A move locks it too, if it lands with no resets left. */
function landingOf(board: Board, input: InputKind | null, timeMs: number): Pick<Lock, "position" | "spin"> {
  const { rows } = board;
  const isMove = input !== null && input !== "hardDrop" && input !== "hold";
  const around = { rows, fallMs: gravityMs(levelOf(board)) };
  const piece = isMove && board.piece ? moved(around, board.piece, input, timeMs) : board.piece;
  const position = ghostOf({ ...board, piece }) as Position;
  return { position, spin: piece?.resting ? spinOf(rows, piece, piece.turnTest) : "none" };
}

/** The follower whose step comes next: the earlier one, unless it has to wait for the other's attack. */
export function nextOf(followers: readonly Follower[]): Follower | undefined {
  const unfinished = followers.filter(({ isFinished }) => !isFinished).sort((a, b) => a.nextMs - b.nextMs);
  // If all wait, stepping the earliest gives the fault.
  return unfinished.find(({ isWaiting }) => !isWaiting) ?? unfinished[0];
}
