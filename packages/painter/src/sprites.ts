import { BLOCK, blockPath, GAP, MARK_COLOUR, MARK_WIDTH, markPath, OUTLINE_WIDTH, outlinePath } from "./figures";
import type { Area, Shape } from "./scene";

/** Far more than one look needs. */
const MOST_SHEETS = 64;

/**
 * Marked blocks and outlines at one scale, each drawn once and then copied. Rounding makes a block `side` pixels or
 * one more each way, so a sheet has all four sizes, and no new one is needed in the middle of a game.
 */
export class Sprites {
  private readonly sheets = new Map<string, HTMLCanvasElement>();
  private readonly side: number;

  constructor(side: number) {
    this.side = Math.max(1, side);
  }

  /** `area` is in pixels. */
  draw(context: CanvasRenderingContext2D, shape: Shape, { x, y, width, height }: Area): void {
    const { side } = this;
    const sheet = this.sheetFor(shape);
    const [left, across] = width > side ? [side, side + 1] : [0, side];
    const [top, down] = height > side ? [side, side + 1] : [0, side];
    context.drawImage(sheet, left, top, across, down, x, y, Math.max(1, width), Math.max(1, height));
  }

  private sheetFor(shape: Shape): HTMLCanvasElement {
    const { sheets } = this;
    const key = `${shape.kind} ${shape.colour} ${shape.detail}`;
    if (sheets.size > MOST_SHEETS) sheets.clear();
    const sheet = sheets.get(key) ?? this.sheetOf(shape);
    sheets.set(key, sheet);
    return sheet;
  }

  private sheetOf({ kind, colour, detail }: Shape): HTMLCanvasElement {
    const { side } = this;
    const canvas = Object.assign(document.createElement("canvas"), { width: 2 * side + 1, height: 2 * side + 1 });
    const context = canvas.getContext("2d") as CanvasRenderingContext2D;
    const stroke = (path: string, strokeStyle: string, lineWidth: number): void =>
      Object.assign(context, { strokeStyle, lineWidth, lineCap: "round" }).stroke(new Path2D(path));
    context.fillStyle = colour;
    for (const wider of [0, 1]) {
      for (const taller of [0, 1]) {
        context.setTransform((side + wider) / BLOCK, 0, 0, (side + taller) / BLOCK, wider * side, taller * side);
        context.translate(-GAP / 2, -GAP / 2);
        if (kind === "outline") stroke(outlinePath(0, 0), colour, OUTLINE_WIDTH);
        else context.fill(new Path2D(blockPath(0, 0)));
        if (detail) stroke(markPath(0, 0, detail), MARK_COLOUR, MARK_WIDTH);
      }
    }
    return canvas;
  }
}
