import {
  type Action,
  type Board,
  boardAt,
  playRound,
  type Result,
  ROUND_LIMIT_MS,
  type Round,
  resultOf,
  type Seat,
} from "@shadowdrop/engine";
import type { Replay } from "@shadowdrop/replay";
import { createStore } from "zustand/vanilla";

export type LocalPhase = "paused" | "running" | "over";

/** A round that needs no relay, and so can be paused: its clock, boards and actions. It begins paused. */
export abstract class LocalRound {
  readonly phase = createStore<LocalPhase>(() => "paused");
  readonly actions: readonly [Action[], Action[]] = [[], []];
  /** Round time stands at `heldMs` until the local time `runsFrom`. */
  protected heldMs = 0;
  protected runsFrom = Number.POSITIVE_INFINITY;
  /** What a pause left of the countdown. */
  protected countdownMs = 0;
  private readonly shown: { readonly from: Board; readonly board: Board; readonly atMs: number }[] = [];

  constructor(protected round: Round) {}

  abstract replay(date: Date): Replay;

  elapsedMs(nowMs: number): number {
    return Math.min(ROUND_LIMIT_MS, this.heldMs + Math.max(0, Math.floor(nowMs - this.runsFrom)));
  }

  roundMsAt(nowMs: number): number {
    return nowMs < this.runsFrom ? nowMs - this.runsFrom : this.elapsedMs(nowMs);
  }

  /** Runs on from `atMs`, which is in the future for a countdown. */
  resume(atMs: number): void {
    if (this.phase.getState() !== "paused") return;
    this.runsFrom = atMs + this.countdownMs;
    this.phase.setState("running");
  }

  pause(nowMs: number): void {
    this.advance(nowMs);
    if (this.phase.getState() !== "running") return;
    this.countdownMs = Math.max(0, this.runsFrom - nowMs);
    this.stop("paused", this.elapsedMs(nowMs));
  }

  /** Records gravity's locks and takes attacks. Returns whether the round is still being played. */
  protected abstract advance(nowMs: number): boolean;

  /** The result between two seats. */
  protected get verdict(): Result | null {
    return resultOf(this.round) ?? (this.heldMs >= ROUND_LIMIT_MS ? { winner: null, reason: "timeLimit" } : null);
  }

  /** Goes on from the board last shown, so that it stays the same object, and is not redrawn, between falls. */
  protected show(seat: Seat, atMs: number): Board {
    const from = this.round.boards[seat];
    const last = this.shown[seat];
    const board = boardAt(last?.from === from && last.atMs <= atMs ? last.board : from, atMs);
    this.shown[seat] = { from, board, atMs };
    return board;
  }

  protected stop(phase: LocalPhase, roundMs: number): void {
    this.heldMs = roundMs;
    this.runsFrom = Number.POSITIVE_INFINITY;
    this.phase.setState(phase);
  }

  protected act(seat: Seat, action: Action | null): void {
    if (action !== null) this.play(seat, [action]);
  }

  protected play(seat: Seat, actions: readonly Action[]): boolean {
    const { round, next, fault } = playRound(this.round, seat, actions);
    this.round = round;
    for (const action of actions.slice(0, next)) this.actions[seat].push(action);
    return fault === null;
  }
}
