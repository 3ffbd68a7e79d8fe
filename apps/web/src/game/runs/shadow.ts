import { type Action, actionTime, type Board, boardAt, createBoard, playBoard } from "@shadowdrop/engine";
import type { Replay } from "@shadowdrop/replay";
import type { Recording } from "../local/local-game";

/** A stored run that can be raced. */
export interface Rival {
  readonly name: string;
  readonly mark: number;
  /** The id of its replay. */
  readonly run: string;
}

/** A rival's run, played forwards a frame at a time. Its board stays the same object until something moves. */
export class Shadow implements Recording {
  readonly seed: number;
  private readonly first: Board;
  private readonly actions: readonly Action[];
  private board: Board;
  private played = 0;
  private atMs = 0;

  /** The replay is one that verifies. */
  constructor(
    readonly rival: Rival,
    { seed, rules, players: [player] }: Replay,
  ) {
    this.seed = seed;
    this.actions = player?.actions ?? [];
    this.first = createBoard({ seed, rules, start: player?.start });
    this.board = this.first;
  }

  boardAt(roundMs: number): Board {
    if (roundMs < this.atMs) [this.board, this.played] = [this.first, 0];
    this.atMs = roundMs;
    const { actions, played } = this;
    while (this.played < actions.length && actionTime(actions[this.played] as Action) <= roundMs) this.played++;
    if (this.played > played) this.board = playBoard(this.board, actions.slice(played, this.played)).board;
    // After its last action the run is over, and gravity would invent locks.
    if (this.played < actions.length) this.board = boardAt(this.board, roundMs);
    return this.board;
  }
}
