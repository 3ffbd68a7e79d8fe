import * as must from "@shadowdrop/checks";
import {
  type Board,
  createBoard,
  fits,
  otherSeat,
  PIECE_KINDS,
  previewOf,
  printRow,
  printStack,
  type Result,
  type Seat,
  type Start,
  spawnPosition,
} from "@shadowdrop/engine";
import type { Replay } from "./replay";
import { createTrack, type StackHeight, trackBoardAt } from "./track";
import { verifyReplay } from "./verify";

/** How many whole bags of a replay's sequence a practice game deals before its own seed takes over. */
const PRACTICE_BAGS = 14;

/** One attack, at the round time of the clear that sent it. Cancelled rows are not counted. */
export interface AttackMark {
  /** The sender. */
  readonly seat: Seat;
  readonly timeMs: number;
  readonly rowCount: number;
}

/** A replay, indexed for seeking. Lists of lists are by seat, and everything is in order of time. */
export interface SeekableReplay {
  /** The time of the last action. */
  readonly durationMs: number;
  readonly result: Result | null;
  readonly lockTimes: readonly (readonly number[])[];
  readonly attacks: readonly AttackMark[];
  /** The height of the stack at time 0 and whenever it changed. */
  readonly heights: readonly (readonly StackHeight[])[];
  /** Costs the same anywhere in a replay of any length. A board stands still after its player's last action. */
  boardsAt(timeMs: number): Board[];
  /**
   * A position to practise from: stack, waiting rows, hold, lines, level and coming pieces. If `canResume` refuses the
   * board at that time, it is that of the latest lock that it accepts.
   */
  startAt(seat: Seat, timeMs: number): Start;
}

/** Whether a game can start from this board. Its piece spawns afresh, and rows may have risen into that place. */
export function canResume(board: Board): boolean {
  return board.piece !== null && fits(board.rows, spawnPosition(board.piece.kind));
}

function startFrom(board: Board): Start {
  const { opening, bag } = board.sequence;
  // The queue ends with a bag, so the bags that follow it are as fair as any.
  const leftInBag = bag === 0 ? 0 : bag.toString(8).length;
  const coming = previewOf(board, opening.length + leftInBag + PRACTICE_BAGS * PIECE_KINDS.length);
  return {
    rows: printStack(board),
    queue: (board.piece?.kind ?? "") + coming.join(""),
    hold: board.hold,
    lines: board.lines,
    ...(board.rowsReceived > 0 && { rowsReceived: board.rowsReceived }),
    ...(board.waiting.length > 0 && { waiting: board.waiting.map(printRow) }),
  };
}

/** Throws a RangeError, with the reason, unless `verifyReplay` accepts the replay. */
export function createSeekableReplay(replay: Replay): SeekableReplay {
  const verified = verifyReplay(replay);
  if (!verified.ok) throw new RangeError(`Cannot play this replay: ${verified.error.message}`);
  const { seed, rules } = replay;
  const tracks = replay.players.map(({ start, actions }, seat) =>
    createTrack(createBoard({ seed, rules, start }), actions, verified.sent[otherSeat(seat as Seat)] ?? []),
  );
  return {
    durationMs: verified.durationMs,
    result: verified.result,
    lockTimes: tracks.map((track) => track.lockTimes),
    attacks: verified.sent
      .flatMap((sent, seat) => sent.map(({ timeMs, rows }) => ({ seat: seat as Seat, timeMs, rowCount: rows.length })))
      .sort((a, b) => a.timeMs - b.timeMs),
    heights: tracks.map((track) => track.heights),
    boardsAt: (timeMs) => tracks.map((track) => trackBoardAt(track, timeMs)),
    startAt(seat: Seat, timeMs: number): Start {
      must.beSeat("seat", seat);
      const track = tracks[seat];
      if (!track) throw new RangeError(`This replay has no player ${seat + 1}`);
      const moments = [...track.lockTimes.filter((lockMs) => lockMs < timeMs), timeMs];
      return startFrom(trackBoardAt(track, moments.findLast((ms) => canResume(trackBoardAt(track, ms))) ?? -1));
    },
  };
}

/**
 * The earlier name of `SeekableReplay`.
 * @deprecated Use `SeekableReplay`.
 */
export type Playback = SeekableReplay;

/**
 * The earlier name of `createSeekableReplay`.
 * @deprecated Use `createSeekableReplay`.
 */
export const createPlayback: (replay: Replay) => Playback = createSeekableReplay;
