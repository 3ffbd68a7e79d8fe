import { type Board, type Cell, cellsOf, type PieceKind, printRow, printStack, type Result } from "@shadowdrop/engine";
import { decodeReplay } from "./decode";
import type { ReplayError } from "./error";
import { verifyReplay } from "./verify";

/** A player's board as of their own last action. Rows are pictures, from the top down. */
export interface PlayerVerdict {
  readonly name: string;
  readonly rows: readonly string[];
  readonly piece: { readonly kind: PieceKind; readonly cells: readonly Cell[] } | null;
  readonly hold: PieceKind | null;
  readonly lines: number;
  readonly score: number;
  readonly pieces: number;
  readonly sent: readonly (readonly string[])[];
  readonly toppedOutAt: number | null;
  readonly latenessMs?: number;
}

/** What `shadowdrop verify --json` prints for a file. `players` is by seat. */
export type Verdict =
  | {
      readonly valid: true;
      readonly result: Result | null;
      readonly durationMs: number;
      readonly players: readonly PlayerVerdict[];
    }
  | { readonly valid: false; readonly error: ReplayError };

/** Decodes and verifies a file of either form. The answer is plain JSON, whatever the bytes. */
export function verifyBytes(file: Uint8Array | ArrayBuffer): Verdict {
  const decoded = decodeReplay(file);
  if (!decoded.ok) return { valid: false, error: decoded.error };
  const verified = verifyReplay(decoded.replay);
  if (!verified.ok) return { valid: false, error: verified.error };

  const players = decoded.replay.players.map(({ name, latenessMs }, seat): PlayerVerdict => {
    const board = verified.boards[seat] as Board;
    return {
      name,
      rows: printStack(board),
      piece: board.piece && { kind: board.piece.kind, cells: cellsOf(board.piece) },
      hold: board.hold,
      lines: board.lines,
      score: board.score,
      pieces: board.pieces,
      sent: (verified.sent[seat] ?? []).map(({ rows }) => rows.map(printRow)),
      toppedOutAt: board.toppedOutAt,
      ...(latenessMs !== undefined && { latenessMs }),
    };
  });
  return { valid: true, result: verified.result, durationMs: verified.durationMs, players };
}
