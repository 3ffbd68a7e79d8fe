import { relayTime, remainingAt } from "@shadowdrop/clock";
import {
  type Board,
  boardAt,
  cellsOf,
  levelOf,
  PIECE_LIFETIME_MS,
  previewOf,
  printStack,
  type Result,
  type Round,
  type Seat,
} from "@shadowdrop/engine";
import {
  type Frame,
  type Guest,
  lastActionId,
  liveRound,
  type Match,
  type MatchResult,
  memberOf,
  type PlainBoard,
  type PlainMessage,
  type PlainSeat,
  playerAt,
  type RoomRound,
  type RoomState,
  spectatorCount,
} from "@shadowdrop/protocol";

/** Without parsing it: every message here has its `type` first. */
export function isFrameOf(type: PlainMessage["type"], frame: Frame): boolean {
  return typeof frame === "string" && frame.startsWith(`{"type":"${type}"`);
}

function lockTimeOf(board: Board): number | null {
  let timeMs: number | null = null;
  for (let later = board; later.piece && later.pieces === board.pieces; later = boardAt(later, timeMs)) {
    timeMs = Math.min(later.piece.dueAt, later.piece.spawnedAt + PIECE_LIFETIME_MS);
  }
  return timeMs;
}

function plainBoard({ boards, incoming }: Round, seat: Seat): PlainBoard {
  const board = boards[seat];
  const { piece, hold, holdUsed, lines, score, pieces, toppedOutAt } = board;
  return {
    rows: printStack(board),
    piece: piece && { kind: piece.kind, cells: cellsOf(piece) },
    hold,
    next: previewOf(board),
    owed: incoming[seat].length,
    lastActionId: lastActionId(board),
    locksAt: lockTimeOf(board),
    holdUsed,
    waiting: board.waiting.length,
    level: levelOf(board),
    lines,
    score,
    pieces,
    toppedOutAt,
  };
}

export function boardsMessage(round: RoomRound, seat: Seat | null, now: number): PlainMessage {
  const { number, startsAt, play, result } = round;
  const boards = [plainBoard(play, 0), plainBoard(play, 1)] as const;
  return { type: "boards", round: number, startsAt, now, seat, boards, result };
}

function plainSeat(room: RoomState, seat: Seat): PlainSeat | null {
  const player = playerAt(room, seat);
  if (!player) return null;
  const { id, name, botLevel, absentSince } = player;
  return {
    id,
    name,
    botLevel,
    present: absentSince === null,
    ready: room.seats[seat]?.ready === true,
    wins: room.match?.wins[seat] ?? 0,
    lateness: room.round?.lateness[seat] ?? { late: false, spentMs: 0 },
  };
}

export function seatsMessage(room: RoomState, seat: Seat | null): PlainMessage {
  return { type: "seats", seat, seats: [plainSeat(room, 0), plainSeat(room, 1)] };
}

export function roomMessage(room: RoomState): PlainMessage {
  const { code, settings, table } = room;
  const guestOf = (id: string | null): Guest | null => {
    const member = memberOf(room, id);
    return member && { id: member.id, name: member.name };
  };
  return {
    type: "room",
    code,
    host: guestOf(room.host),
    settings,
    spectators: spectatorCount(room),
    queue: room.queue.flatMap((id) => guestOf(id) ?? []),
    round: liveRound(room)?.number ?? null,
    table: table
      ? {
          tournament: table.order.tournament,
          stage: table.order.stage,
          number: table.order.number,
          result: table.result,
        }
      : null,
  };
}

export function clockMessage({ clock: { countdown } }: RoomState, now: number): PlainMessage {
  const remainingMs = remainingAt(countdown, relayTime(now));
  return { type: "clock", now, remainingMs, running: countdown?.running === true && remainingMs > 0 };
}

export function logMessage({ log }: RoomState, afterId: number): PlainMessage {
  return { type: "log", lines: log.filter(({ id }) => id > afterId) };
}

export function resultMessage({ id, number, players, lateness }: RoomRound, result: Result): PlainMessage {
  const latenessMs = [lateness[0].spentMs, lateness[1].spentMs] as const;
  return { type: "result", round: number, ...result, players, latenessMs, replay: id };
}

export function matchResultMessage({ players, wins }: Match, result: MatchResult): PlainMessage {
  return { type: "matchResult", ...result, players, wins };
}
