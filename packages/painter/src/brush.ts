import { overlaps, reachOf } from "./damage";
import { BEVEL, bevelledPath, GAP, TEXT_BASELINE, TEXT_FAMILY, TEXT_SIZE, TEXT_WEIGHT, WALL } from "./figures";
import { type Area, CELL, type Scene, type Shape } from "./scene";
import { Sprites } from "./sprites";

/** Rounding may put a shape's ink this many pixels outside its area. */
const SPILL_PX = 2;

function isFilled({ kind }: Shape): boolean {
  return kind !== "wall" && kind !== "outline";
}

/** Draws shapes at one scale, with every edge on a whole pixel, which is both sharp and the cheapest to draw. */
export class Brush {
  private readonly sprites: Sprites;
  /** Rounding gives a block one of four sizes. */
  private readonly blockPaths = new Map<string, Path2D>();

  /** `scale` is in pixels to the unit, and `origin` is the point of a scene that lies at the canvas's top left. */
  constructor(
    private readonly context: CanvasRenderingContext2D,
    private readonly scale: number,
    private readonly origin: Pick<Area, "x" | "y">,
  ) {
    this.sprites = new Sprites(Math.floor(CELL * scale) - this.thicknessOf(GAP));
  }

  /** Draws each block once, which is when the browser makes any sheet that it needs. Repaint afterwards. */
  prepare(blocks: readonly Shape[]): void {
    for (const block of blocks) this.draw(block);
  }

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
    let last: Shape | undefined;
    for (const layer of scene.layers) {
      for (const shape of layer) {
        if (!overlaps(reachOf(shape), area, slack)) continue;
        // Setting either costs as much as drawing a line of the grid.
        if (shape.opacity !== (last?.opacity ?? 1)) context.globalAlpha = shape.opacity;
        if (isFilled(shape) && !(last && isFilled(last) && last.colour === shape.colour))
          context.fillStyle = shape.colour;
        this.draw(shape);
        last = shape;
      }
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
    if (shape.kind === "box") {
      context.fillRect(x, y, width, height);
    } else if (shape.kind === "wall") {
      const wall = this.thicknessOf(WALL);
      context.strokeStyle = shape.colour;
      context.lineWidth = wall;
      context.strokeRect(x - wall / 2, y - wall / 2, width + wall, height + wall);
    } else if (shape.kind === "text") {
      context.font = `${TEXT_WEIGHT} ${TEXT_SIZE * this.scale}px ${TEXT_FAMILY}`;
      context.textAlign = "center";
      context.fillText(shape.detail ?? "", x + width / 2, y + Math.round(TEXT_BASELINE * this.scale), width);
    } else {
      const gap = this.thicknessOf(GAP);
      const ink = { x: x + (gap >> 1), y: y + (gap >> 1), width: width - gap, height: height - gap };
      if (shape.kind === "block" && !shape.detail) this.fillBlock(ink);
      else this.sprites.draw(context, shape, ink);
    }
  }

  /** Without a GPU, this takes about half as long as copying a sprite. */
  private fillBlock({ x, y, width, height }: Area): void {
    const { context, blockPaths } = this;
    const size = `${width} ${height}`;
    // A corner that lay between pixels would be shaded differently where a clip cuts it, and leave a trace.
    const bevel = Math.round(BEVEL * this.scale);
    const path = blockPaths.get(size) ?? new Path2D(bevelledPath(0, 0, Math.max(1, width), Math.max(1, height), bevel));
    blockPaths.set(size, path);
    context.translate(x, y);
    context.fill(path);
    context.translate(-x, -y);
  }
}
