import {
  type ActionKind,
  type Board,
  boardAt,
  createRound,
  type InputKind,
  type Pair,
  packAction,
  playRound,
  type Round,
  type Seat,
} from "@shadowdrop/engine";
import { t } from "../../ui/words";

export interface IntroStep {
  title(): string;
  text(): string;
  readonly fromMs: number;
  /** The moment that tells this step best as a still picture. */
  readonly stillMs: number;
}

export const INTRO_STEPS = [
  {
    title: () => t("Meet your shadow"),
    text: () => t("You both get the same pieces. Their board moves behind yours."),
    fromMs: 0,
    stillMs: 4700,
  },
  {
    title: () => t("Clear to attack"),
    text: () => t("Your rows rise in their well, less the piece that completed them."),
    fromMs: 4800,
    stillMs: 8000,
  },
  {
    title: () => t("Dig yourself out"),
    text: () => t("Their clears come up under you. The first to top out loses."),
    fromMs: 9000,
    stillMs: 13_000,
  },
] as const satisfies readonly IntroStep[];

export const INTRO_MS = 13_000;

const QUEUE = "JOTILSZ";
// biome-ignore format: pictures
const YOURS = [
  "LLLS...Z..",
  "LOOSS.ZZ..",
  "JOO.STZLLL",
  "JJJ.TTTLOO",
  "IIII.SS.OO",
];
// biome-ignore format: pictures
const THEIRS = [
  "IIIIJJJOO.",
  "LLLSZZJOO.",
  "LOOSSZZTL.",
  "JOOISTTTL.",
  "JJJI.OOZLL",
  "T.SIOOZZ.J",
  "TTS.LLZ.JJ",
];

type Beat = readonly [timeMs: number, seat: Seat, kind: ActionKind];

/** Steers a piece and lowers it at a pace that the eye can follow, then drops it at `dropMs`. */
function place(seat: Seat, fromMs: number, dropMs: number, inputs: readonly InputKind[]): Beat[] {
  const lowerMs = fromMs + inputs.length * 110;
  return [
    ...inputs.map((kind, index): Beat => [fromMs + index * 110, seat, kind]),
    ...Array.from({ length: seat === 0 ? 7 : 4 }, (_, index): Beat => [lowerMs + index * 50, seat, "down"]),
    [dropMs, seat, "hardDrop"],
  ];
}

const BEATS: readonly Beat[] = [
  ...place(0, 500, 1500, ["left", "left", "left"]),
  ...place(0, 1800, 2900, ["right", "right", "right", "right"]),
  ...place(0, 3500, 6000, ["rotate180", "right"]),
  [6600, 1, "receive"],
  ...place(0, 7600, 8700, ["right", "right", "right"]),

  ...place(1, 800, 1900, ["right", "right", "right"]),
  ...place(1, 2300, 3300, ["left", "left", "left", "left"]),
  ...place(1, 3900, 5100, ["left"]),
  ...place(1, 9100, 10_400, ["rotateCw", "right", "right", "right", "right"]),
  [11_000, 0, "receive"],
];

function playBeats(): (readonly [timeMs: number, round: Round])[] {
  const starts = [
    { rows: YOURS, queue: QUEUE },
    { rows: THEIRS, queue: QUEUE },
  ] as const;
  let round = createRound({ seed: 1, starts });
  const moments = [[0, round] as const] as (readonly [number, Round])[];
  for (const [timeMs, seat, kind] of [...BEATS].sort((a, b) => a[0] - b[0])) {
    round = playRound(round, seat, [packAction(timeMs, kind)]).round;
    moments.push([timeMs, round]);
  }
  return moments;
}

const MOMENTS = playBeats();

/** The viewer's board and their opponent's, as the engine plays the script. */
export function introBoardsAt(timeMs: number): Pair<Board> {
  const [, { boards }] = MOMENTS.findLast(([atMs]) => atMs <= timeMs) as (typeof MOMENTS)[number];
  return [boardAt(boards[0], timeMs), boardAt(boards[1], timeMs)];
}
