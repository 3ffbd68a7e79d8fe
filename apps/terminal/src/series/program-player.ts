import type { Bot } from "@shadowdrop/bot";
import { type Board, boardAt, gravityMs, type InputKind, levelOf } from "@shadowdrop/engine";
import { TbpPlayer } from "../tbp/player";
import type { PatientAdviser } from "./patient-adviser";

/** Enough round time to start a program again and hear its move. */
const LEAD_MS = 80;
/** A program knows nothing of gravity, so its piece is steered before it has fallen further than this. */
const FALL_ROWS = 2;

/**
 * A program in a headless round. In a room it plays faster than its pace once gravity is fast. Here that would be unfair
 * to a built-in level, so it does as they do: it steers early, and drops on the beat.
 */
export class ProgramPlayer implements Bot {
  /** What it suggested, each time that its piece had to go elsewhere. */
  readonly missed: string[] = [];
  private readonly player: TbpPlayer;
  private readonly pieceMs: number;
  /** The count of locks when it last looked, which tells one piece from the next. */
  private pieces = -1;
  private isSteered = false;
  private dropAt = 0;

  constructor(
    private readonly adviser: PatientAdviser,
    piecesPerSecond: number,
  ) {
    this.pieceMs = 1000 / piecesPerSecond;
    this.player = new TbpPlayer(adviser, Number.POSITIVE_INFINITY, ({ location: { type, orientation, x, y } }) =>
      this.missed.push(`${type} facing ${orientation} at x ${x}, y ${y}`),
    );
  }

  get isThinking(): boolean {
    return this.adviser.isBusy;
  }

  /** Rejects with a Failure if the program cannot go on. */
  async think(): Promise<void> {
    if (await this.adviser.answer()) return;
    this.missed.push("no move");
    this.isSteered = true;
  }

  inputsAt(latest: Board, _opponent: Board | null, timeMs: number): InputKind[] {
    // As of the moment that an input would be stamped, lest a drop cross with a lock and take the next piece.
    const board = boardAt(latest, Math.max(timeMs, latest.timeMs + 1));
    if (!board.piece) return [];
    const { spawnedAt } = board.piece;
    if (board.pieces !== this.pieces) {
      this.pieces = board.pieces;
      this.isSteered = false;
      // Counting from the last beat makes up for a piece that ran over, which keeps the mean pace true.
      this.dropAt = Math.min(spawnedAt, Math.max(this.dropAt, spawnedAt - this.pieceMs)) + this.pieceMs;
    }
    if (this.isSteered) return timeMs >= this.dropAt ? ["hardDrop"] : [];
    if (timeMs < Math.min(this.dropAt - LEAD_MS, spawnedAt + FALL_ROWS * gravityMs(levelOf(board)))) return [];
    const inputs = this.player.inputsAt(board, board, timeMs);
    this.isSteered = inputs.length > 0;
    return inputs.slice(0, -1);
  }
}
