import { handicapStart, OVERTIME_MS, OVERTIME_STEP_MS, ROUND_LIMIT_MS } from "@shadowdrop/engine";
import { type Case, type Scripted, scripted, type Terms, times } from "./case";
import {
  DOWN_THE_SHAFT,
  FOOTING,
  INTO_THE_SLOT,
  INTO_THE_TOWER,
  PILLAR,
  SHAFT,
  T_SLOT,
  T_TOWER,
  wiggle,
} from "./solo-cases";

/** All differ, so that a verdict shows which were sent and in what order. */
const STRIPES = ["IIIIIIIII.", "OOOOOOOOO.", "SSSSSSSSS.", "ZZZZZZZZZ."];
const COLUMN = "G.........";

/** Sends `count` rows within the first few ms. */
export function sender(count: number): Scripted {
  return { queue: "I", rows: [...STRIPES.slice(0, count), FOOTING], play: DOWN_THE_SHAFT };
}

/** Sends `count` single rows, a millisecond apart. */
function dripper(count: number): Scripted {
  return { queue: "I".repeat(count), rows: times(count, "SSS....ZZZ"), play: `hardDrop*${count}` };
}

/** Tops out at `timeMs`, which is before its lock delay is over. */
export function faller(timeMs: number): Scripted {
  return { queue: "O", rows: PILLAR, play: `hardDrop@${timeMs}` };
}

/** Sends a row at 1 ms, and tops out at `timeMs`, from 1,000 to 1,300 ms. */
export function partingShot(timeMs: number): Scripted {
  return {
    queue: "IO",
    rows: ["SSS....ZZZ", ...times(20, SHAFT)],
    play: `hardDrop left@400 right@800 hardDrop@${timeMs}`,
  };
}

function transfers(): Case[] {
  const tall = ["Z.........", ...times(19, COLUMN)];
  const stall = `${wiggle(14, 19_000, 400)} receive@25000 ${wiggle(12, 25_000, 400)}`;
  return [
    scripted("attack not taken", [sender(2), { play: "hardDrop" }]),
    scripted("attack rises", [sender(3), { queue: "T", rows: ["..LLL....."], play: "receive" }]),
    scripted("attack of seat 1", [{ play: "receive" }, sender(2)]),
    scripted("attacks in order", [
      { queue: "IO", rows: ["LLL....JJJ", "SSSS..ZZZZ", "TTTT..IIII"], play: "hardDrop*2" },
      { play: "receive*2" },
    ]),
    scripted("attack sent back", [
      { ...sender(4), play: `${DOWN_THE_SHAFT} receive` },
      { queue: "I", play: `receive ${DOWN_THE_SHAFT}` },
    ]),
    scripted("attack pushes the piece", [sender(2), { queue: "O", play: "slideDown receive" }]),
    ...[899, 900].map((ms) =>
      scripted(`attack restarts the lock delay ${ms}`, [sender(1), { play: `slideDown receive@400 tick@${ms}` }]),
    ),
    scripted("attack leaves gravity alone", [sender(1), { play: "receive@400 tick@1000" }]),
    scripted("attack raises the level", [sender(4), { lines: 6, play: "receive tick@5000" }]),
    scripted("attack spoils a spin", [
      sender(1),
      { queue: "T", rows: [".JJJLLLOOI"], play: "slideLeft slideDown rotateCw receive hardDrop" },
    ]),
    ...[29_999, 30_000].map((ms) =>
      scripted(`piece lifetime ${ms}`, [sender(1), { queue: "OT", play: `${stall} tick@${ms}` }]),
    ),
    ...(["keep", "trim"] as const).flatMap((overflow) => {
      const terms = { rules: { overflow } };
      return [
        scripted(`overflow ${overflow}`, [sender(2), { rows: tall, play: "receive" }], terms),
        scripted(
          `overflow ${overflow} then clear`,
          [dripper(1), { queue: "I", rows: tall, play: "receive hardDrop" }],
          terms,
        ),
        scripted(`overflow ${overflow} past row 39`, [sender(2), { rows: times(39, COLUMN), play: "receive" }], terms),
      ];
    }),
    scripted("top out by a push past row 39", [
      dripper(19),
      { queue: "O", rows: times(20, "GGGGG....."), play: "slideLeft receive*19" },
    ]),
  ];
}

function queues(): Case[] {
  const queued = (name: string, receiver: Scripted): Case =>
    scripted(`queued ${name}`, [sender(2), receiver], { rules: { arrival: "queued" } });
  const clearing = (count: number, then = ""): Scripted => ({
    ...sender(count),
    play: `receive ${DOWN_THE_SHAFT} ${then}`,
  });
  return [
    queued("rows wait", { play: "receive" }),
    queued("rows raise the level at once", { lines: 8, play: "receive tick@5000" }),
    queued("rows rise at a lock", { play: "receive hardDrop" }),
    queued("rows cancelled in part", clearing(1, "hardDrop")),
    queued("rows cancelled exactly", clearing(2, "hardDrop")),
    queued("rows cancelled with some to spare", clearing(4)),
    queued("rows stay out after a top out", { queue: "O", rows: PILLAR, play: "receive hardDrop" }),
    queued("rows top out as they rise", { rows: times(39, COLUMN), play: "receive hardDrop" }),
    queued("rows of a start", { waiting: STRIPES, rowsReceived: 24, play: "hardDrop tick@3000" }),
  ];
}

/** Passes the time with O pieces, five to a clear of two rows, and makes the last clear at `timeMs`. */
function clearingAt(timeMs: number): Scripted {
  const places = ["left*4", "left*2", "", "right*2", "right*4"];
  // At 14 s a piece, gravity locks none.
  const count = places.length * Math.ceil(timeMs / 14_000 / places.length);
  const drops = Array.from(
    { length: count },
    (_, i) => `${places[i % places.length]} hardDrop@${Math.floor((timeMs * (i + 1)) / count)}`,
  );
  return { queue: "O".repeat(count), play: drops.join(" ") };
}

function bonuses(): Case[] {
  const bonus = (name: string, attacker: Scripted, rules = {}): Case =>
    scripted(`bonus ${name}`, [attacker, { play: "" }], { rules: { attack: "bonus", ...rules } });
  const twoQuads = {
    queue: "II",
    rows: [...STRIPES, ...STRIPES, FOOTING],
    play: `${DOWN_THE_SHAFT} ${DOWN_THE_SHAFT}`,
  };
  const rises = [OVERTIME_MS, OVERTIME_MS + OVERTIME_STEP_MS];
  return [
    ...[1, 2, 3, 4].map((count) => bonus(`clear ${count}`, sender(count))),
    bonus("spin 1", { queue: "T", rows: T_SLOT.with(1, ".LL...JJJJ"), play: INTO_THE_SLOT }),
    bonus("spin 2", { queue: "T", rows: T_SLOT, play: INTO_THE_SLOT }),
    bonus("spin 3", { queue: "T", rows: T_TOWER, play: INTO_THE_TOWER }),
    bonus("mini", { queue: "T", rows: [".JJJLLLOOI"], play: "slideLeft slideDown rotateCw hardDrop" }),
    bonus("back to back", twoQuads),
    bonus("cancels by what it would send", { ...sender(3), waiting: [SHAFT] }, { arrival: "queued" }),
    ...rises.flatMap((ms) => [
      bonus(`overtime not yet ${ms}`, clearingAt(ms - 1)),
      bonus(`overtime ${ms}`, clearingAt(ms)),
    ]),
    bonus("overtime at its limit of 20 rows", clearingAt(700_000)),
    scripted("plain attacks have no overtime", [clearingAt(OVERTIME_MS), { play: "" }]),
  ];
}

function endings(seed: number): Case[] {
  const ending = (name: string, seats: Scripted[], result?: Terms["result"]): Case => scripted(name, seats, { result });
  const idle = { play: "tick@2000" };
  return [
    scripted("handicap", [{ ...handicapStart(seed, 6), play: "receive hardDrop*3" }, sender(2)], { seed }),
    ending("win for seat 0", [{ play: "tick@300" }, faller(300)], { winner: 0, reason: "topOut" }),
    ending("win for seat 1 unclaimed", [faller(300), idle]),
    ending("win not yet proved", [faller(300), { play: "tick@299" }]),
    ending("win by the later top out", [faller(301), faller(300)]),
    ending("draw by top outs together", [faller(300), faller(300)], { winner: null, reason: "topOut" }),
    ending("win with a fresh attack untaken", [partingShot(1001), idle]),
    ending("win withheld for an old attack untaken", [partingShot(1002), idle]),
    ending("win with an old attack taken", [partingShot(1002), { play: "receive@2000" }]),
    ending("win lost to an old attack", [partingShot(1002), { rows: times(40, COLUMN), play: "receive@2000" }]),
    ending("resignation", [idle, idle], { winner: 1, reason: "resign" }),
    ending("forfeit", [idle, idle], { winner: 0, reason: "forfeit" }),
    ending("forfeit by a survivor", [faller(300), { play: "" }], { winner: 0, reason: "forfeit" }),
    ending("draw by two forfeits", [idle, idle], { winner: null, reason: "forfeit" }),
    ending("draw at the time limit", [idle, idle], { winner: null, reason: "timeLimit" }),
    scripted("action at the last millisecond", [{ play: `tick@${ROUND_LIMIT_MS}` }]),
  ];
}

/** The rules that take two boards. */
export function duelCases(seed: number): Case[] {
  return [...transfers(), ...queues(), ...bonuses(), ...endings(seed)];
}
