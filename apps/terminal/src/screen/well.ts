import {
  type Board,
  cellsOf,
  ghostOf,
  type PieceKind,
  printStack,
  spawnPosition,
  VISIBLE_HEIGHT,
  WELL_WIDTH,
} from "@shadowdrop/engine";
import type { Ink } from "./ink";
import type { Palette } from "./paint";
import type { Line, Span } from "./text";

/** A large cell is two columns by one row. A small one is one column by half a row. */
export interface Look {
  readonly large: boolean;
  readonly palette: Palette;
}

interface Tile {
  readonly is: "solid" | "ghost" | "shadow" | "empty";
  readonly ink?: Ink;
}

const EMPTY: Tile = { is: "empty", ink: "faint" };
const BLANK: Tile = { is: "empty" };
const LARGE_TEXT = { solid: "██", ghost: "[]", shadow: "░░", empty: " ·" } as const;

function drawLarge(tile: Tile): Span {
  return tile === BLANK ? { text: "  " } : { text: LARGE_TEXT[tile.is], ink: tile.ink };
}

function drawSmall(upper: Tile, lower: Tile, palette: Palette): Span {
  const inkOf = ({ is, ink }: Tile): Ink | undefined => {
    if (is === "solid") return ink;
    if (is === "empty" || palette === "none") return undefined;
    return is === "ghost" ? "faint" : "deepShadow";
  };
  const [top, bottom] = [inkOf(upper), inkOf(lower)];
  if (top && bottom) return palette === "none" ? { text: "█" } : { text: "▀", ink: top, ground: bottom };
  if (top || bottom) return { text: top ? "▀" : "▄", ink: top ?? bottom };
  if (upper.is === "ghost" || lower.is === "ghost") return { text: ":" };
  return { text: upper.is === "shadow" || lower.is === "shadow" ? "░" : " " };
}

/** `tiles` runs from the top down. */
function drawTiles(tiles: readonly (readonly Tile[])[], { large, palette }: Look): Line[] {
  if (large) return tiles.map((row) => row.map(drawLarge));
  return tiles.flatMap((row, y) =>
    y % 2 === 0 ? [row.map((tile, x) => drawSmall(tile, tiles[y + 1]?.[x] ?? BLANK, palette))] : [],
  );
}

function tilesOf(front: Board | null, behind: Board | null, height: number): Tile[][] {
  const rows = Array.from({ length: height }, (_, y) =>
    Array<Tile>(WELL_WIDTH).fill(y < VISIBLE_HEIGHT ? EMPTY : BLANK),
  );
  const put = (x: number, y: number, tile: Tile): void => void rows[y]?.splice(x, 1, tile);
  const putBoard = (board: Board, tileOf: (ink: Ink) => Tile): void => {
    for (const [y, letters] of printStack(board).reverse().entries()) {
      for (const [x, letter] of [...letters].entries()) if (letter !== ".") put(x, y, tileOf(letter as Ink));
    }
    if (board.piece) for (const [x, y] of cellsOf(board.piece)) put(x, y, tileOf(board.piece.kind));
  };
  const ghost = front && ghostOf(front);
  if (behind) putBoard(behind, () => ({ is: "shadow", ink: "shadow" }));
  if (ghost) for (const [x, y] of cellsOf(ghost)) put(x, y, { is: "ghost", ink: ghost.kind });
  if (front) putBoard(front, (ink) => ({ is: "solid", ink }));
  return rows.reverse();
}

/** One board in front of the other's shadow, under a line for the row where pieces appear. */
export function drawWell(front: Board | null, behind: Board | null, look: Look): Line[] {
  const rowsInLine = look.large ? 1 : 2;
  const lines = drawTiles(tilesOf(front, behind, VISIBLE_HEIGHT + rowsInLine), look);
  const wall: Span = { text: "│", ink: "faint" };
  const waitingFrom = lines.length - Math.ceil((front?.waiting.length ?? 0) / rowsInLine);
  const walled = lines.map((line, y): Line => {
    if (y === 0) return [{ text: " " }, ...line];
    return [y >= waitingFrom ? { text: "┃", ink: "Z" } : wall, ...line, wall];
  });
  return [...walled, [{ text: `└${"─".repeat(WELL_WIDTH * (look.large ? 2 : 1))}┘`, ink: "faint" }]];
}

/** A piece by itself, for hold and the previews. */
export function drawPiece(kind: PieceKind | null, look: Look, ink: Ink | null = kind): Line[] {
  const tiles = [Array<Tile>(4).fill(BLANK), Array<Tile>(4).fill(BLANK)];
  if (kind && ink) {
    const { x: left } = spawnPosition("I");
    for (const [x, y] of cellsOf(spawnPosition(kind)))
      tiles[y - VISIBLE_HEIGHT]?.splice(x - left, 1, { is: "solid", ink });
  }
  return drawTiles(tiles.reverse(), look);
}
