import { gravityMs, PIECE_KINDS } from "@shadowdrop/engine";
import { type Case, type Scripted, scripted, times } from "./case";

export const SHAFT = "JJJJLLLLS.";
export const DOWN_THE_SHAFT = "rotateCw slideRight hardDrop";
/** Never clears, so that a clear above it does not empty the well. */
export const FOOTING = "Z.Z.Z.Z.ZZ";
export const T_SLOT = ["...S......", "LLL...JJJJ", "ZZZZ.OOIII"];
export const INTO_THE_SLOT = "rotateCw slideDown rotateCw hardDrop";
export const T_TOWER = ["OO........", "J.........", "J.LLLLSSZZ", "J..IIIIOOL", "T.SSZZJJJL"];
export const INTO_THE_TOWER = "slideDown slideLeft rotateCw hardDrop";
/** A piece that locks on it lies wholly above the visible well. */
export const PILLAR = times(20, "....G.....");

const solo = (name: string, player: Scripted): Case => scripted(name, [player]);

/** Shifts to and fro, `gapMs` apart. */
export function wiggle(count: number, afterMs = 0, gapMs = 100): string {
  return Array.from({ length: count }, (_, i) => `${i % 2 ? "right" : "left"}@${afterMs + gapMs * (i + 1)}`).join(" ");
}

/** The same play, stopped a millisecond before something falls due, and then just as it does. */
function deadline(name: string, player: Scripted, dueMs: number): Case[] {
  return [
    solo(`${name} not yet`, { ...player, play: `${player.play} tick@${dueMs - 1}` }),
    solo(name, { ...player, play: `${player.play} tick@${dueMs}` }),
  ];
}

function moves(): Case[] {
  return [
    ...PIECE_KINDS.map((kind) => solo(`spawn ${kind}`, { queue: kind, play: "" })),
    solo("spawn with no room to fall", { queue: "T", rows: PILLAR, play: "" }),
    ...[0, 1, 2 ** 31, 2 ** 32 - 1].map((seed) =>
      scripted(`bags of seed ${seed}`, [{ play: "slideLeft hardDrop hardDrop slideRight hardDrop ".repeat(5) }], {
        seed,
      }),
    ),
    solo("bags follow a queue", { queue: "OO", play: "hardDrop*4" }),
    ...["left", "right", "slideLeft", "slideRight", "down", "slideDown", "hardDrop"].map((play) =>
      solo(`move ${play}`, { queue: "LJ", play }),
    ),
    solo("move blocked", { queue: "O", play: "slideDown slideLeft left slideLeft down slideDown rotateCw rotate180" }),
    solo("move slide stops at the stack", { queue: "T", rows: [".G........"], play: "slideDown slideLeft" }),
    solo("move drop stops on an overhang", { queue: "SZ", rows: [".....G....", ".........."], play: "hardDrop" }),
    solo("turn off the left wall", { queue: "J", play: "rotateCw slideLeft rotateCcw" }),
    solo("turn off the right wall", { queue: "I", play: "rotateCcw slideRight rotateCw" }),
    solo("turn off the floor", { queue: "I", play: "slideDown rotateCw" }),
    solo("turn blocked", { queue: "I", rows: times(9, SHAFT), play: "rotateCw slideRight slideDown rotateCw" }),
    solo("hold takes the next piece", { queue: "SZL", play: "hold" }),
    solo("hold once for each lock", { queue: "SZL", play: "hold hold" }),
    solo("hold again after a lock", { queue: "SZL", play: "hold hardDrop hold" }),
    solo("hold spawns afresh", { queue: "L", hold: "J", play: "rotateCw slideLeft down*3 hold" }),
  ];
}

function timers(): Case[] {
  const levels = Array.from({ length: 20 }, (_, index) => index + 1);
  return [
    ...levels.flatMap((level) =>
      deadline(`gravity level ${level}`, { queue: "O", lines: 10 * (level - 1), play: "" }, 10 * gravityMs(level)),
    ),
    ...deadline("gravity ignores a shift", { queue: "O", play: "left@700" }, 1000),
    ...deadline("gravity restarts on a move down", { queue: "O", play: "down@700" }, 1700),
    ...deadline("lock delay", { queue: "TS", play: "slideDown@40" }, 540),
    ...deadline("lock delay after a fall", { queue: "TS", play: "" }, 19_500),
    ...deadline("lock delay restarts on a shift", { queue: "TS", play: "slideDown right@300" }, 800),
    ...deadline("lock delay restarts on a turn", { queue: "TS", play: "slideDown rotateCw@300" }, 800),
    ...deadline("lock delay ignores a blocked move", { queue: "TS", play: "slideLeft slideDown@40 left@300" }, 540),
    ...deadline("lock delay after the last reset", { queue: "TS", play: `slideDown ${wiggle(17)}` }, 2000),
    ...deadline(
      "lock delay renewed on a lower row",
      { queue: "OS", rows: ["...GGG...."], play: `slideDown ${wiggle(14)} slideRight@1500 left@2900 right@3300` },
      3800,
    ),
    solo("lock at once with no resets", {
      queue: "TS",
      play: `slideDown ${wiggle(14)} rotate180@1500 rotate180@1600 down@1700`,
    }),
  ];
}

function scores(): Case[] {
  const mini = "slideLeft slideDown rotateCw hardDrop";
  return [
    ...[1, 2, 3, 4].map((count) =>
      solo(`clear ${count}`, { queue: "I", rows: [...times(count, SHAFT), FOOTING], play: DOWN_THE_SHAFT }),
    ),
    solo("clear rows that are apart", { queue: "I", rows: [SHAFT, ".OOTTTIII.", SHAFT], play: DOWN_THE_SHAFT }),
    solo("clear at level 7", { queue: "I", lines: 69, rows: [SHAFT, FOOTING], play: DOWN_THE_SHAFT }),
    solo("clear 1 and empty the well", { queue: "I", rows: ["SSS....ZZZ"], play: "hardDrop" }),
    solo("clear 2 and empty the well", { queue: "O", rows: times(2, "SSSS..ZZZZ"), play: "hardDrop" }),
    solo("clear 3 and empty the well", {
      queue: "L",
      rows: ["SSSSZZZZ..", SHAFT, SHAFT],
      play: "rotateCcw slideRight hardDrop",
    }),
    solo("clear 4 and empty the well", { queue: "I", rows: times(4, SHAFT), play: DOWN_THE_SHAFT }),
    solo("combo", { queue: "III", rows: [...times(3, "SSS....ZZZ"), FOOTING], play: "hardDrop*3" }),
    solo("back to back over a plain lock", {
      queue: "IOI",
      rows: [...times(8, SHAFT), FOOTING],
      play: `${DOWN_THE_SHAFT} hardDrop ${DOWN_THE_SHAFT}`,
    }),
    solo("back to back ended by a single", {
      queue: "III",
      rows: ["SSSSZZ....", ...times(8, SHAFT), FOOTING],
      play: `${DOWN_THE_SHAFT} slideRight hardDrop ${DOWN_THE_SHAFT}`,
    }),
    solo("spin full 0", { queue: "T", rows: ["...S......", ".LL...JJJJ", ".ZZZ.OOIII"], play: INTO_THE_SLOT }),
    solo("spin full 1", { queue: "T", rows: ["...S......", ".LL...JJJJ", "ZZZZ.OOIII"], play: INTO_THE_SLOT }),
    solo("spin full 2", { queue: "T", rows: T_SLOT, play: INTO_THE_SLOT }),
    solo("spin full 3", { queue: "T", rows: T_TOWER, play: INTO_THE_TOWER }),
    solo("spin full by the fifth test", { queue: "T", rows: T_TOWER.with(4, "T..SZZJJJ."), play: INTO_THE_TOWER }),
    solo("spin mini 0", { queue: "T", rows: [".JJJLLLOO."], play: mini }),
    solo("spin mini 1", { queue: "T", rows: [".JJJLLLOOI"], play: mini }),
    solo("spin mini 2", {
      queue: "T",
      rows: ["....G.....", "..........", "...G......", "SSSS..ZZZZ", "LLLL.JJJJJ"],
      play: "rotate180 slideRight slideDown slideLeft rotateCcw hardDrop",
    }),
    solo("spin lost by a fall", { queue: "T", rows: [".JJJLLLOOI"], play: "rotateCw slideLeft hardDrop" }),
  ];
}

function topOuts(): Case[] {
  return [
    solo("top out at the start", { queue: "T", rows: [...PILLAR, "G........."], play: "" }),
    solo("top out with no room to spawn", { queue: "OT", rows: PILLAR.slice(1), play: "hardDrop" }),
    solo("top out by a hold", { queue: "O", hold: "I", rows: times(21, "......G..."), play: "hold" }),
    solo("top out by a lock above the well", { queue: "O", rows: times(20, "GGGGG....."), play: "slideLeft hardDrop" }),
    solo("top out by gravity", { queue: "O", rows: PILLAR, play: "tick@60000" }),
    solo("top out escaped by a clear", { queue: "IO", rows: ["SSS....ZZZ", ...times(20, SHAFT)], play: "hardDrop" }),
  ];
}

/** The rules that one board shows, each alone and on both sides of its limit. */
export function soloCases(): Case[] {
  return [...moves(), ...timers(), ...scores(), ...topOuts()];
}
