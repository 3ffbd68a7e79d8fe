import { type Placement, placementsOf } from "@shadowdrop/bot";
import type { Player } from "@shadowdrop/client";
import { type Board, gravityMs, type InputKind, levelOf, packAction, playBoard, previewOf } from "@shadowdrop/engine";
import type { Move } from "./messages";
import { cellsAt, dealtCount, positionOf } from "./position";
import type { TbpProgram } from "./program";

/** After a start, or an answer with no moves. */
const SHORT_THINK_MS = 50;
/** The bot knows nothing of gravity, so it is asked before its piece has fallen far. */
const THINK_ROWS = 4;
const LEAST_HURRIED_MS = 200;

/** For a program that is given no pace. */
export const TBP_PIECES_PER_SECOND = 2;

/** As much of a program as a round needs. */
export type Adviser = Pick<TbpProgram, "isBusy" | "start" | "suggest" | "send">;

function sharedCells({ position, cells }: Placement, { location }: Move): number {
  if (position.kind !== location.type) return 0;
  return cellsAt(location).filter(([x, y]) => cells.some((cell) => cell[0] === x && cell[1] === y)).length;
}

/** The bot's most preferred move that can be made, with the spin that it asked for if there is a choice. */
function firstReachable(moves: readonly Move[], placements: readonly Placement[]): [Move, Placement] | null {
  for (const move of moves) {
    const there = placements.filter((placement) => sharedCells(placement, move) === placement.cells.length);
    const placement = there.find(({ spin }) => spin === move.spin) ?? there[0];
    if (placement) return [move, placement];
  }
  return null;
}

/** The placement that covers most of a move's cells, and of those the lowest. */
function nearestTo(move: Move, placements: readonly Placement[]): Placement | undefined {
  const height = ({ cells }: Placement): number => cells.reduce((sum, [, y]) => sum + y, 0);
  return placements.toSorted((a, b) => sharedCells(b, move) - sharedCells(a, move) || height(a) - height(b))[0];
}

/** Plays one round by a program's suggestions, and starts it again whenever the board is not what it believes. */
export class TbpPlayer implements Player {
  /** The position that the program has, as JSON. */
  private believed: string | null = null;
  private moves: readonly Move[] | null = null;
  private askAt = 0;

  constructor(
    private readonly program: Adviser,
    private readonly piecesPerSecond: number,
    /** Hears the first of the moves whenever none of them can be made. */
    private readonly onUnreachable?: (move: Move) => void,
  ) {}

  inputsAt(board: Board, _opponent: Board, timeMs: number): readonly InputKind[] {
    if (!board.piece || this.program.isBusy) return [];
    const { moves } = this;
    this.moves = null;
    const position = positionOf(board);
    if (JSON.stringify(position) !== this.believed) {
      this.program.start(position);
      this.believed = JSON.stringify(position);
      this.askAt = Math.max(this.askAt, timeMs + SHORT_THINK_MS);
    } else if (moves?.length) {
      return this.play(moves, board, timeMs);
    } else if (moves) {
      this.askAt = timeMs + SHORT_THINK_MS;
    } else if (timeMs >= this.askAt) {
      this.program.suggest((suggested) => {
        this.moves = suggested;
      });
    }
    return [];
  }

  private play(moves: readonly Move[], board: Board, timeMs: number): readonly InputKind[] {
    // A session stamps inputs that come together a millisecond apart.
    const startMs = Math.max(Math.floor(timeMs), board.timeMs + 1);
    // The protocol infers a hold from the kind of piece, so it cannot say that two of a kind were swapped.
    const hold = (board.hold ?? previewOf(board)[0]) !== board.piece?.kind;
    const placements = placementsOf(board, { hold, timing: { startMs, inputMs: 1 } });
    const [move, placement] = firstReachable(moves, placements) ?? [null, nearestTo(moves[0] as Move, placements)];
    if (!placement) return [];
    if (!move) this.onUnreachable?.(moves[0] as Move);

    const after = playBoard(
      board,
      placement.inputs.map((kind, i) => packAction(startMs + i, kind)),
    ).board;
    const hurriedMs = Math.max(LEAST_HURRIED_MS, THINK_ROWS * gravityMs(levelOf(after)));
    this.askAt = timeMs + Math.min(1000 / this.piecesPerSecond, hurriedMs);
    // Otherwise what it believes is out of date, and it is started again.
    if (move?.spin === placement.spin && after.piece && after.rowsRisen === board.rowsRisen) {
      this.program.send({ type: "play", move });
      const revealed = previewOf(after).slice(dealtCount(board) - dealtCount(after));
      for (const piece of revealed) this.program.send({ type: "new_piece", piece });
      this.believed = JSON.stringify(positionOf(after));
    }
    return placement.inputs;
  }
}
