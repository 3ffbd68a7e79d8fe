import * as must from "@shadowdrop/checks";
import { type Board, cellsOf, ghostOf, VISIBLE_HEIGHT, WELL_WIDTH } from "@shadowdrop/engine";
import { callout, clearFlash, liftOf, lockFlash, sinkingRows } from "./effects";
import { A_LOOK, blockAt, DEFAULT_LOOK, INKS, type Ink, isLook, type Look } from "./look";
import { type Motion, NO_MOTION } from "./motion";
import { type Area, CELL, type Scene, type Shape } from "./scene";
import { blocksOf, boxAt, masksOf, silhouetteOf } from "./stack";

const WIDTH = WELL_WIDTH * CELL;
const HEIGHT = VISIBLE_HEIGHT * CELL;
/** Above the well, where pieces spawn. */
const HEADROOM = 1.5 * CELL;
/** Beside and below the well, for its wall and the meter. */
const MARGIN = 0.3 * CELL;
const GRID_LINE = 0.6;
const STRIPE = 2;
const DANGER_HEIGHT = 16;

/** What a well's scene shows: 10.6 cells by 21.8. The left wall meets the floor at 0, 0. */
export const WELL_AREA: Area = {
  x: -MARGIN,
  y: -HEIGHT - HEADROOM,
  width: WIDTH + 2 * MARGIN,
  height: HEIGHT + HEADROOM + MARGIN,
};

/** What one well shows. */
export interface WellBoards {
  /** Null draws an empty well. */
  readonly board: Board | null;
  /** The board that lies behind it. */
  readonly shadow?: Board | null;
}

/** What is in motion on each board, and the time of the frame to draw. */
export interface Moment {
  readonly nowMs: number;
  readonly board: Motion;
  readonly shadow: Motion;
}

const AT_REST: Moment = { nowMs: 0, board: NO_MOTION, shadow: NO_MOTION };

function emptyWell(inDanger: boolean, look: Look): Shape[] {
  const ground = boxAt(0, -HEIGHT, WIDTH, HEIGHT, look.ground);
  const shapes: Shape[] = [ground, { ...ground, kind: "wall", colour: inDanger ? look.danger : look.wall }];
  for (let x = CELL; x < WIDTH; x += CELL) shapes.push(boxAt(x - GRID_LINE / 2, -HEIGHT, GRID_LINE, HEIGHT, look.grid));
  for (let y = CELL; y < HEIGHT; y += CELL) shapes.push(boxAt(0, -y - GRID_LINE / 2, WIDTH, GRID_LINE, look.grid));
  return shapes;
}

function shadowOf(masks: readonly number[], lift: number, look: Look): Shape[] {
  const runs = silhouetteOf(masks, lift, look.shadow, look.shadowOpacity);
  if (!look.patterns) return runs;
  // Stripes cover half the area, so they take twice the ink.
  const opacity = Math.min(1, 2 * look.shadowOpacity);
  return runs.flatMap((run) =>
    Array.from({ length: CELL / STRIPE / 2 }, (_, index) =>
      boxAt(run.x, run.y + 2 * STRIPE * index, run.width, STRIPE, run.colour, opacity),
    ),
  );
}

function stackOf(board: Board, lift: number, look: Look): Shape[] {
  const toppedOut = (): Look["inks"] => Object.fromEntries(INKS.map((ink) => [ink, look.inks.G])) as Look["inks"];
  return blocksOf(board, lift, board.piece ? look : { ...look, inks: toppedOut() });
}

function outlineAt(column: number, row: number, ink: Ink, look: Look): Shape {
  const colour = look.patterns ? look.light : look.inks[ink];
  return { ...blockAt(column, row, ink, look), kind: "outline", colour, detail: undefined };
}

function ghostCells(board: Board, look: Look): Shape[] {
  const ghost = ghostOf(board);
  if (!ghost) return [];
  return cellsOf(ghost).map(([column, row]) => outlineAt(column, row, ghost.kind, look));
}

/** One of each block and outline that a well can show. */
export function everyBlock(look: Look): Shape[] {
  return INKS.flatMap((ink) => [blockAt(0, 0, ink, look), outlineAt(0, 0, ink, look)]);
}

/** A notch beside the wall for each row that waits to arrive. */
function meterOf(board: Board, look: Look): Shape[] {
  return board.waiting
    .slice(0, VISIBLE_HEIGHT)
    .map((_, row) => boxAt(-MARGIN, -(row + 0.9) * CELL, 0.2 * CELL, 0.9 * CELL, look.danger));
}

/** One well, with another board behind it. Without a `moment`, nothing in it is in motion. */
export function wellScene(boards: WellBoards, look: Look = DEFAULT_LOOK, moment: Moment = AT_REST): Scene {
  must.be("boards", boards, (each) => "board" in each || "shadow" in each, "{ board, shadow }");
  must.be("look", look, isLook, A_LOOK);
  must.beFinite("moment.nowMs", moment.nowMs);
  const { board, shadow } = boards;
  const { nowMs, board: motion, shadow: shadowMotion } = look.still ? AT_REST : moment;
  const piece = board?.piece;
  const layers = [
    emptyWell((board?.rows.length ?? 0) > DANGER_HEIGHT, look),
    shadow ? shadowOf(shadow.rows, liftOf(shadowMotion, nowMs), look) : [],
    shadow?.piece ? shadowOf(masksOf(cellsOf(shadow.piece)), 0, look) : [],
    // Behind the stack, so that they never hide it.
    sinkingRows(motion, nowMs, look),
    board ? stackOf(board, liftOf(motion, nowMs), look) : [],
    lockFlash(motion, nowMs, look),
    clearFlash(motion, nowMs, look),
    callout(motion, nowMs, look),
    board ? ghostCells(board, look) : [],
    piece ? cellsOf(piece).map(([column, row]) => blockAt(column, row, piece.kind, look)) : [],
    board ? meterOf(board, look) : [],
  ];
  return { ...WELL_AREA, layers };
}
