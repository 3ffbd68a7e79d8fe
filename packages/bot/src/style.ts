import { attackOf, type Board, type Spin } from "@shadowdrop/engine";
import { builtCost } from "./build";
import { stackCost } from "./judge";
import type { Skill } from "./level";

/** With more rows than this, risen or waiting, a builder digs instead. */
const BUILDING_HEIGHT = 14;

/** What a bot is after from one board, and how hard it looks for it. */
export interface Style {
  /** How many pieces it places in its head after the falling one. */
  readonly lookahead: number;
  /** How many lines of play it follows to the next piece. With `lookahead`, this bounds the thinking. */
  readonly beamWidth: number;
  readonly aims: boolean;
  readonly isBuilding: boolean;
  /** The rows that it expects a clear to send. */
  attackOf(rows: readonly number[], spin: Spin, backToBack: boolean): readonly number[];
  gainOf(cleared: number, sent: number): number;
  costOf(rows: readonly number[], waiting: number, backToBack: boolean): number;
}

export function styleOf({ rules, timeMs, rows, waiting }: Board, skill: Skill): Style {
  const clearing: Style = {
    lookahead: skill.lookahead,
    beamWidth: 6,
    aims: skill.aims,
    isBuilding: false,
    attackOf: (cleared) => cleared,
    gainOf: (cleared) => 6 * cleared ** 2,
    costOf: (stack, rising) => stackCost(stack, rising, skill.digs),
  };
  if (skill.buildingBeam === 0 || rules.attack !== "bonus") return clearing;

  const digging: Style = {
    ...clearing,
    attackOf: (cleared, spin, backToBack) => attackOf(rules, { rows: cleared, spin, backToBack, timeMs }),
    gainOf: (_, sent) => 25 * sent,
  };
  if (rows.length + waiting.length > BUILDING_HEIGHT) return digging;

  return {
    ...digging,
    // A slot takes several pieces to make and pays only with the last. With less search, building wins no more than clearing.
    lookahead: 4,
    beamWidth: skill.buildingBeam,
    aims: false,
    isBuilding: true,
    gainOf: (cleared, sent) => 90 * sent - 25 * cleared,
    costOf: (stack, rising, backToBack) => builtCost(stack, rising) - (backToBack ? 50 : 0),
  };
}
