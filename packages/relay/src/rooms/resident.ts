import { type Board, type FallingPiece, SEATS } from "@shadowdrop/engine";
import { type RoomRound, type RoomState, reduceRoom } from "@shadowdrop/protocol";

type Mutable<Value> = { -readonly [Key in keyof Value]: Value[Key] };

/** An empty batch has the reducer copy a board and all that holds it, in the hidden classes that it is fast on. */
function copyOf(room: RoomState): Mutable<RoomState> {
  return SEATS.reduce((copy, seat) => reduceRoom(copy, { type: "batch", seat, actions: [] }), room);
}

function overwriteList(target: number[], source: readonly number[]): void {
  while (target.length > source.length) target.pop();
  for (let i = 0; i < source.length; i++) target[i] = source[i] as number;
}

function overwritePiece(target: Mutable<FallingPiece>, source: FallingPiece): void {
  target.kind = source.kind;
  target.rotation = source.rotation;
  target.x = source.x;
  target.y = source.y;
  target.spawnedAt = source.spawnedAt;
  target.resting = source.resting;
  target.dueAt = source.dueAt;
  target.lowestRow = source.lowestRow;
  target.hasRested = source.hasRested;
  target.resetsLeft = source.resetsLeft;
  target.turnTest = source.turnTest;
}

function overwriteBoard(target: Mutable<Board>, source: Board): void {
  overwriteList(target.rows as number[], source.rows);
  overwriteList(target.colours as number[], source.colours);
  if (target.piece && source.piece) overwritePiece(target.piece, source.piece);
  else target.piece = source.piece && { ...source.piece };
  const sequence: Mutable<Board["sequence"]> = target.sequence;
  sequence.opening = source.sequence.opening;
  sequence.bag = source.sequence.bag;
  sequence.random = source.sequence.random;
  target.timeMs = source.timeMs;
  target.hold = source.hold;
  target.holdUsed = source.holdUsed;
  target.waiting = source.waiting;
  target.lines = source.lines;
  target.score = source.score;
  target.pieces = source.pieces;
  target.rowsSent = source.rowsSent;
  target.rowsReceived = source.rowsReceived;
  target.rowsRisen = source.rowsRisen;
  target.combo = source.combo;
  target.backToBack = source.backToBack;
  target.lastClear = source.lastClear;
  target.toppedOutAt = source.toppedOutAt;
}

/**
 * Where a room in play waits between batches. The reducer makes new boards for each batch, and if every room held on
 * to its latest, each garbage collection would have to move them all. Copied into old objects, they die young instead.
 */
export class Resident {
  private room: Mutable<RoomState> | null = null;

  /** An equal room, which the next call overwrites. Since the last call or `release`, only batches may have changed it. */
  keep(room: RoomState): RoomState {
    this.room ??= copyOf(room);
    const target: Mutable<RoomRound["play"]> = (this.room.round as RoomRound).play;
    const { boards, incoming } = (room.round as RoomRound).play;
    for (const seat of SEATS)
      if (target.boards[seat] !== boards[seat]) overwriteBoard(target.boards[seat], boards[seat]);
    target.incoming = incoming;
    this.room.position = room.position;
    return this.room;
  }

  /** Leaves what `keep` has returned as it is, for good. */
  release(): void {
    this.room = null;
  }
}
