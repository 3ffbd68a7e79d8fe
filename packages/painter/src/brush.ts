import { overlaps, reachOf } from "./damage";
import {
  BLOCK,
  blockPath,
  GAP,
  MARK_COLOUR,
  MARK_WIDTH,
  markPath,
  OUTLINE_WIDTH,
  outlinePath,
  TEXT_BASELINE,
  TEXT_FAMILY,
  TEXT_SIZE,
  TEXT_WEIGHT,
  WALL,
} from "./figures";
import { type Area, CELL, type Scene, type Shape } from "./scene";

/** Rounding may put a shape's ink this many pixels outside its area. */
const SPILL_PX = 2;
/** Far more than one look needs at one size. */
const MOST_SPRITES = 256;

/** A block or an outline that fills a canvas of its own to the edges. */
function spriteOf({ kind, colour, detail }: Shape, width: number, height: number): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  const stroke = (path: string, strokeStyle: string, lineWidth: number): void =>
    Object.assign(context, { strokeStyle, lineWidth, lineCap: "round" }).stroke(new Path2D(path));
  context.scale(width / BLOCK, height / BLOCK);
  context.translate(-GAP / 2, -GAP / 2);
  context.fillStyle = colour;
  if (kind === "outline") stroke(outlinePath(0, 0), colour, OUTLINE_WIDTH);
  else context.fill(new Path2D(blockPath(0, 0)));
  if (detail) stroke(markPath(0, 0, detail), MARK_COLOUR, MARK_WIDTH);
  return canvas;
}

/** Draws shapes at one scale, with every edge on a whole pixel, which is both sharp and the cheapest to draw. */
export class Brush {
  private readonly sprites = new Map<string, HTMLCanvasElement>();

  /** `scale` is in pixels to the unit, and `origin` is the point of a scene that lies at the canvas's top left. */
  constructor(
    private readonly context: CanvasRenderingContext2D,
    private readonly scale: number,
    private readonly origin: Pick<Area, "x" | "y">,
  ) {}

  /** Draws one area of a scene afresh, and leaves the rest of the canvas as it is. */
  repaint(scene: Scene, area: Area): void {
    const { context } = this;
    const { x, y, width, height } = this.pixelsOf(area);
    const clip = [x - SPILL_PX, y - SPILL_PX, width + 2 * SPILL_PX, height + 2 * SPILL_PX] as const;
    context.save();
    context.beginPath();
    context.rect(...clip);
    context.clip();
    context.clearRect(...clip);
    const slack = (2 * SPILL_PX + 1) / this.scale;
    for (const layer of scene.layers) {
      for (const shape of layer) if (overlaps(reachOf(shape), area, slack)) this.draw(shape);
    }
    context.restore();
  }

  private thicknessOf(units: number): number {
    return Math.max(1, Math.round(units * this.scale));
  }

  /** Neighbouring cells share their edges, and lines of one thickness all get the same. */
  private pixelsOf(area: Area): Area {
    const { scale, origin } = this;
    const x = Math.round((area.x - origin.x) * scale);
    const y = Math.round((area.y - origin.y) * scale);
    const right = Math.round((area.x + area.width - origin.x) * scale);
    const bottom = Math.round((area.y + area.height - origin.y) * scale);
    const width = area.width < CELL ? this.thicknessOf(area.width) : right - x;
    return { x, y, width, height: area.height < CELL ? this.thicknessOf(area.height) : bottom - y };
  }

  private draw(shape: Shape): void {
    const { context } = this;
    const { x, y, width, height } = this.pixelsOf(shape);
    context.globalAlpha = shape.opacity;
    if (shape.kind === "box") {
      context.fillStyle = shape.colour;
      context.fillRect(x, y, width, height);
    } else if (shape.kind === "wall") {
      const wall = this.thicknessOf(WALL);
      context.strokeStyle = shape.colour;
      context.lineWidth = wall;
      context.strokeRect(x - wall / 2, y - wall / 2, width + wall, height + wall);
    } else if (shape.kind === "text") {
      context.fillStyle = shape.colour;
      context.font = `${TEXT_WEIGHT} ${TEXT_SIZE * this.scale}px ${TEXT_FAMILY}`;
      context.textAlign = "center";
      context.fillText(shape.detail ?? "", x + width / 2, y + Math.round(TEXT_BASELINE * this.scale), width);
    } else {
      const gap = this.thicknessOf(GAP);
      const sprite = this.spriteFor(shape, Math.max(1, width - gap), Math.max(1, height - gap));
      context.drawImage(sprite, x + (gap >> 1), y + (gap >> 1));
    }
  }

  private spriteFor(shape: Shape, width: number, height: number): HTMLCanvasElement {
    const key = `${shape.kind} ${shape.colour} ${shape.detail} ${width} ${height}`;
    if (this.sprites.size > MOST_SPRITES) this.sprites.clear();
    const sprite = this.sprites.get(key) ?? spriteOf(shape, width, height);
    this.sprites.set(key, sprite);
    return sprite;
  }
}
