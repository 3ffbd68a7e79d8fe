// The steps of play, as other programs call them. The engine takes them unchecked: its own values are sound, and
// checking each of them again made verifying a replay a fifth slower.
import * as must from "@shadowdrop/checks";
import { attackOf as uncheckedAttackOf } from "./attack";
import {
  hasShape,
  isPieceKind,
  type PieceKind,
  type Position,
  shapeOf,
  spawnPosition as uncheckedSpawnPosition,
} from "./piece";
import { ATTACK_RULES, type Rules, gravityMs as uncheckedGravityMs, levelOf as uncheckedLevelOf } from "./rules";
import { type Spin, type Turned, spinOf as uncheckedSpinOf, turn as uncheckedTurn } from "./turn";
import { shapeFits, dropDistance as uncheckedDropDistance } from "./well";

const A_POSITION = "a kind from IOTSZJL, a rotation from 0 to 3, and whole numbers x and y";

function isPosition(position: Position): boolean {
  return hasShape(position) && Number.isInteger(position.x) && Number.isInteger(position.y);
}

/** Where a piece appears, before its first fall. */
export function spawnPosition(kind: PieceKind): Position {
  must.be("kind", kind, isPieceKind, "one of IOTSZJL");
  return uncheckedSpawnPosition(kind);
}

/** Whether the piece is inside the well and on no filled cell. `rows` are masks from the floor up. */
export function fits(rows: readonly number[], position: Position): boolean {
  must.beList("rows", rows);
  must.be("position", position, isPosition, A_POSITION);
  return shapeFits(rows, shapeOf(position.kind, position.rotation), position.x, position.y);
}

/** How many rows a piece can fall. */
export function dropDistance(rows: readonly number[], position: Position): number {
  must.beList("rows", rows);
  must.be("position", position, isPosition, A_POSITION);
  return uncheckedDropDistance(rows, position);
}

/** The piece after 1, 2 or 3 clockwise quarter turns made as one move, or null if it is blocked. */
export function turn(rows: readonly number[], from: Position, quarters: 1 | 2 | 3): Turned | null {
  must.beList("rows", rows);
  must.be("from", from, isPosition, A_POSITION);
  must.beWhole("quarters", quarters, 1, 3);
  return uncheckedTurn(rows, from, quarters);
}

/** `turnTest` is the test of the turn that last moved the piece, or 0 if something else did. */
export function spinOf(rows: readonly number[], piece: Position, turnTest: number): Spin {
  must.beList("rows", rows);
  must.be("piece", piece, isPosition, A_POSITION);
  must.beWhole("turnTest", turnTest, 0, 5);
  return uncheckedSpinOf(rows, piece, turnTest);
}

/** Received rows count, so either player's clears speed up both. */
export function levelOf(board: { readonly lines: number; readonly rowsReceived: number }): number {
  must.beWhole("board.lines", board.lines, 0);
  must.beWhole("board.rowsReceived", board.rowsReceived, 0);
  return uncheckedLevelOf(board);
}

/** Milliseconds a row. */
export function gravityMs(level: number): number {
  must.beWhole("level", level, 1);
  return uncheckedGravityMs(level);
}

/**
 * The rows that a clear sends, top first, before any cancel. Bonus attacks repeat or leave out cleared rows, and never
 * look into one, so a bot can pass bare masks.
 */
export function attackOf<Row>(
  rules: Rules,
  clear: { readonly rows: readonly Row[]; readonly spin: Spin; readonly backToBack: boolean; readonly timeMs: number },
): readonly Row[] {
  must.beObject("rules", rules);
  must.beOneOf("rules.attack", rules.attack ?? "plain", ATTACK_RULES);
  must.beWhole("clear.rows.length", clear.rows.length, 0, 4);
  must.beOneOf("clear.spin", clear.spin, ["none", "mini", "full"]);
  must.beBoolean("clear.backToBack", clear.backToBack);
  return uncheckedAttackOf(rules, clear);
}
