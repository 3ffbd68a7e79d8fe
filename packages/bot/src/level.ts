/** Weakest first, each with an English name and description for a menu. */
export const BOT_LEVELS = [
  { level: 1, name: "Beginner", description: "Slow, and often puts a piece in the wrong place." },
  { level: 2, name: "Casual", description: "Keeps a fairly tidy stack, but is bad at digging." },
  { level: 3, name: "Steady", description: "Uses hold, tucks and spins, and digs out the rows you send." },
  { level: 4, name: "Sharp", description: "Quick, plans with the next piece and makes no slips." },
  { level: 5, name: "Shadow", description: "Watches your board, and sends the rows that are hardest for you to dig." },
] as const;

/** From 1, the weakest, to 5. */
export type BotLevel = (typeof BOT_LEVELS)[number]["level"];

export interface Skill {
  readonly piecesPerSecond: number;
  /** The most that chance adds to its opinion of a placement. A new hole costs about 75. */
  readonly carelessness: number;
  /** Whether it holds, and drops a piece softly to tuck or spin it. */
  readonly nimble: boolean;
  /** Whether it minds how many rows have holes, and how deeply they are buried. */
  readonly digs: boolean;
  /** How many pieces it places in its head after the falling one. */
  readonly lookahead: number;
  /** Whether it values a clear by what the rows will do to the opponent. */
  readonly aims: boolean;
  /** How many lines of play it follows when, under bonus attacks, it builds for four rows and T-spins. With 0 it never does. */
  readonly buildingBeam: number;
}

const SKILLS: Record<BotLevel, Skill> = {
  1: {
    piecesPerSecond: 0.45,
    carelessness: 130,
    nimble: false,
    digs: false,
    lookahead: 0,
    aims: false,
    buildingBeam: 0,
  },
  2: {
    piecesPerSecond: 0.75,
    carelessness: 60,
    nimble: false,
    digs: false,
    lookahead: 0,
    aims: false,
    buildingBeam: 0,
  },
  3: { piecesPerSecond: 1.1, carelessness: 30, nimble: true, digs: true, lookahead: 0, aims: false, buildingBeam: 0 },
  4: { piecesPerSecond: 1.6, carelessness: 0, nimble: true, digs: true, lookahead: 1, aims: false, buildingBeam: 24 },
  5: { piecesPerSecond: 2.2, carelessness: 0, nimble: true, digs: true, lookahead: 3, aims: true, buildingBeam: 24 },
};

/** True only for the numbers 1 to 5, and not for text such as "3". */
export function isBotLevel(value: unknown): value is BotLevel {
  return BOT_LEVELS.some(({ level }) => level === value);
}

export function skillOf(level: BotLevel, piecesPerSecond?: number): Skill {
  if (!isBotLevel(level)) throw new RangeError(`A bot's level must be 1, 2, 3, 4 or 5, not ${JSON.stringify(level)}`);
  return { ...SKILLS[level], piecesPerSecond: piecesPerSecond ?? SKILLS[level].piecesPerSecond };
}
