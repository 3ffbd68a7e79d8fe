import {
  type Board,
  cellsOf,
  dropDistance,
  type FallingPiece,
  FULL_ROW,
  fits,
  type InputKind,
  type Position,
  WELL_WIDTH,
} from "@shadowdrop/engine";
import type { Page } from "./world/page";

const ROTATIONS = [0, 1, 2, 3] as const;
const TURNS = [null, "rotateCw", "rotate180", "rotateCcw"] as const;
const FIDGETS: readonly InputKind[] = ["hold", "down", "slideDown", "slideLeft", "slideRight", "rotateCw"];

/** Low is good, and so is lying snugly: far cheaper than the bot, and enough to clear rows. */
function costOf(rows: readonly number[], position: Position): number {
  const cells = cellsOf(position);
  const filled = (y: number): number => {
    let mask = rows[y] ?? 0;
    for (const cell of cells) if (cell[1] === y) mask |= 1 << cell[0];
    return mask;
  };
  let cost = 0;
  for (const [x, y] of cells) {
    const row = filled(y);
    const walled = (row << 1) | 1 | (1 << (WELL_WIDTH + 1));
    cost += y - ((walled >> x) & 1) - ((walled >> (x + 2)) & 1) - (row === FULL_ROW ? 2 : 0);
    if (y > 0 && !((filled(y - 1) >> x) & 1)) cost += 8;
  }
  return cost;
}

function bestPlace(rows: readonly number[], piece: FallingPiece): Position {
  let best: Position = piece;
  let leastCost = Number.POSITIVE_INFINITY;
  for (const rotation of ROTATIONS) {
    for (let x = -2; x < WELL_WIDTH; x++) {
      const place = { kind: piece.kind, rotation, x, y: piece.y };
      if (!fits(rows, place)) continue;
      place.y -= dropDistance(rows, place);
      const cost = costOf(rows, place);
      if (cost < leastCost) [best, leastCost] = [place, cost];
    }
  }
  return best;
}

/** Steers the falling piece over a good place, without dropping it. */
export function steer(page: Page, board: Board): void {
  if (!board.piece) return;
  const place = bestPlace(board.rows, board.piece);
  const turn = TURNS[(place.rotation - board.piece.rotation + 4) % 4];
  let { piece } = (turn && page.press(turn)) || board;
  while (piece && piece.x !== place.x) piece = page.press(piece.x < place.x ? "right" : "left")?.piece ?? null;
}

/** Plays on each of a page's frames: well for so many pieces of each round, and then straight to a top-out. */
export function playOn(page: Page, carefulPieces: () => number): void {
  const { chance } = page.device.world;
  let steered = -1;
  page.onFrame = () => {
    const { board } = page;
    if (!board?.piece) return;
    if (steered === board.pieces || board.pieces >= carefulPieces()) {
      page.press("hardDrop");
      steered = -1;
    } else if (chance.happens(0.05)) page.press(chance.pick(FIDGETS));
    else {
      steer(page, board);
      steered = board.pieces;
    }
  };
}
