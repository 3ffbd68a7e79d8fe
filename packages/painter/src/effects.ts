import { WELL_WIDTH } from "@shadowdrop/engine";
import type { Feat, Look } from "./look";
import type { Motion } from "./motion";
import { CELL, type Shape } from "./scene";
import { blocksOf, boxAt, silhouetteOf } from "./stack";

const RISE_MS = 160;
const FLASH_MS = 220;
const SINK_MS = 360;
const CALLOUT_MS = 1100;
const CALLOUT_ROW = 17;

/** How much of an effect is still to come: 1 as it starts, and 0 once it is over. */
function leftOf(effect: { readonly atMs: number } | null, durationMs: number, nowMs: number): number {
  return effect ? Math.min(1, Math.max(0, 1 - (nowMs - effect.atMs) / durationMs)) : 0;
}

/** Whether a later frame would differ, with the board unchanged. */
export function isMoving({ clear, rise, lock }: Motion, nowMs: number): boolean {
  const clearMs = clear && featsOf(clear).length > 0 ? CALLOUT_MS : SINK_MS;
  return leftOf(clear, clearMs, nowMs) + leftOf(rise, RISE_MS, nowMs) + leftOf(lock, FLASH_MS, nowMs) > 0;
}

/** How many rows above its place the stack is drawn. It is below while arriving rows push it up. */
export function liftOf({ rise }: Motion, nowMs: number): number {
  return 0 - (rise?.rows ?? 0) * leftOf(rise, RISE_MS, nowMs) ** 2;
}

/** Cleared rows leave through the floor as the opponent will get them. */
export function sinkingRows({ clear: effect }: Motion, nowMs: number, look: Look): Shape[] {
  const left = leftOf(effect, SINK_MS, nowMs);
  if (!effect || left === 0 || effect.sent === 0) return [];
  const { rows, heights } = effect.clear;
  const stack = { rows: rows.map((row) => row.mask).reverse(), colours: rows.map((row) => row.colours).reverse() };
  const from = heights.at(-1) ?? 0;
  const gone = (1 - left) ** 2;
  return blocksOf(stack, from - gone * (from + rows.length), look, 0.55 - 0.3 * gone);
}

export function lockFlash({ lock }: Motion, nowMs: number, look: Look): Shape[] {
  const left = leftOf(lock, FLASH_MS, nowMs);
  return lock && left > 0 ? silhouetteOf(lock.masks, 0, look.light, 0.45 * left ** 2) : [];
}

export function clearFlash({ clear: effect }: Motion, nowMs: number, look: Look): Shape[] {
  const left = leftOf(effect, FLASH_MS, nowMs);
  if (!effect || left === 0) return [];
  return effect.clear.heights.map((row) =>
    boxAt(0, -(row + 1) * CELL, WELL_WIDTH * CELL, CELL, look.light, 0.9 * left ** 2),
  );
}

function featsOf({ clear, sent }: NonNullable<Motion["clear"]>): Feat[] {
  const { rows, spin, backToBack, combo, emptiedWell } = clear;
  const feat = (kind: Feat["kind"], count = rows.length): Feat => ({ kind, count });
  return [
    backToBack && feat("backToBack"),
    spin === "none" ? rows.length === 4 && feat("quad") : feat(spin === "mini" ? "miniSpin" : "spin"),
    combo > 0 && feat("combo", combo),
    emptiedWell && feat("allClear"),
    sent !== undefined && rows.length > 0 && feat("sent", sent),
  ].filter((each) => each !== false);
}

/** Names the feat. The words come up quickly, stand, and fade. */
export function callout({ clear: effect }: Motion, nowMs: number, look: Look): Shape[] {
  const left = leftOf(effect, CALLOUT_MS, nowMs);
  if (!effect || left === 0) return [];
  const arrived = Math.min(1, (1 - left) / 0.1);
  const opacity = 0.9 * Math.min(arrived, left / 0.3);
  return featsOf(effect).map((feat, line) => ({
    ...boxAt(0, (line - CALLOUT_ROW + 0.4 * (1 - arrived)) * CELL, WELL_WIDTH * CELL, CELL, look.light, opacity),
    kind: "text",
    detail: look.nameOf(feat).toUpperCase(),
  }));
}
