import * as must from "@shadowdrop/checks";
import {
  blockPath,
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
import type { Scene, Shape } from "./scene";

const MARK_PAINT = `fill="none" stroke="${MARK_COLOUR}" stroke-width="${MARK_WIDTH}" stroke-linecap="round"`;
const FONT = `font-family="${TEXT_FAMILY}" font-size="${TEXT_SIZE}" font-weight="${TEXT_WEIGHT}" text-anchor="middle"`;

function escaped(text: string): string {
  return text.replace(/[&<"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function boxPath(x: number, y: number, width: number, height: number): string {
  return `M${x} ${y}h${width}v${height}h${-width}z`;
}

function pathOf({ kind, x, y, width, height }: Shape): string {
  if (kind === "block") return blockPath(x, y);
  if (kind === "outline") return outlinePath(x, y);
  if (kind === "wall") return boxPath(x - WALL / 2, y - WALL / 2, width + WALL, height + WALL);
  return boxPath(x, y, width, height);
}

function paintOf({ kind, colour, opacity }: Shape): string {
  const strokeWidth = kind === "outline" ? OUTLINE_WIDTH : kind === "wall" ? WALL : 0;
  const paint = strokeWidth ? `fill="none" stroke-width="${strokeWidth}" stroke` : "fill";
  return `${paint}="${escaped(colour)}"${opacity < 1 ? ` opacity="${opacity}"` : ""}`;
}

/** One path for each paint, so that a full stack is eight elements and not two hundred. */
function layerOf(shapes: readonly Shape[]): string {
  const paths = new Map<string, string>();
  const add = (paint: string, path: string): unknown => paths.set(paint, (paths.get(paint) ?? "") + path);
  let texts = "";
  for (const shape of shapes) {
    if (shape.kind !== "text") add(paintOf(shape), pathOf(shape));
    else {
      const place = `x="${shape.x + shape.width / 2}" y="${shape.y + TEXT_BASELINE}"`;
      texts += `<text ${place} ${FONT} ${paintOf(shape)}>${escaped(shape.detail ?? "")}</text>`;
    }
  }
  for (const { kind, x, y, detail } of shapes) if (kind === "block" && detail) add(MARK_PAINT, markPath(x, y, detail));
  return [...paths].map(([paint, path]) => `<path ${paint} d="${escaped(path)}"/>`).join("") + texts;
}

/** A scene as one `<svg>` element that fills its parent. It needs no DOM, style sheet or `style` attribute. */
export function svgOf({ x, y, width, height, layers }: Scene): string {
  must.beList("scene.layers", layers);
  must.beFinite("scene.x", x);
  must.beFinite("scene.y", y);
  must.beFinite("scene.width", width, 0);
  must.beFinite("scene.height", height, 0);
  const frame = `viewBox="${x} ${y} ${width} ${height}" width="100%" height="100%"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${frame} aria-hidden="true">${layers.map(layerOf).join("")}</svg>`;
}
