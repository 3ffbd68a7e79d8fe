import rate from "glicko2-lite";

const DAY_MS = 86_400_000;
const TAU = 0.75;
/** Lichess's figure, with which a year away takes a deviation from 60 to 110. */
const PERIODS_EACH_DAY = 0.21436;
/** Rating points in one unit of Glicko-2's own scale, on which volatility is measured. */
const SCALE = 173.7178;
const PROVISIONAL_FROM = 110;
/** Thrown games can drive Glicko-2's figures up without end, until its arithmetic overflows. */
const [MOST_VOLATILITY, LEAST_VALUE, MOST_VALUE] = [0.1, 400, 4000];

export interface Glicko {
  readonly value: number;
  readonly deviation: number;
  readonly volatility: number;
}

export const NEWCOMER: Glicko = { value: 1500, deviation: 350, volatility: 0.06 };

export function isProvisional(deviation: number): boolean {
  return deviation >= PROVISIONAL_FROM;
}

function varianceEachMs({ volatility }: Glicko): number {
  return ((volatility * SCALE) ** 2 * PERIODS_EACH_DAY) / DAY_MS;
}

/** A calendar that was put back makes no absence. */
export function afterAbsence(rating: Glicko, absentMs: number): Glicko {
  const grown = Math.sqrt(rating.deviation ** 2 + Math.max(0, absentMs) * varianceEachMs(rating));
  return { value: rating.value, deviation: Math.min(grown, NEWCOMER.deviation), volatility: rating.volatility };
}

/** The absence after which a rating is provisional. Not positive if it already is. */
export function establishedForMs(rating: Glicko): number {
  return (PROVISIONAL_FROM ** 2 - rating.deviation ** 2) / varianceEachMs(rating);
}

/** One rating period. A score is 1 for a win, 0.5 for a draw and 0 for a loss. */
export function afterGames(own: Glicko, games: readonly (readonly [Glicko, score: number])[], tau = TAU): Glicko {
  const opponents = games.map(([{ value, deviation }, score]): rate.Opponent => [value, deviation, score]);
  const { rating, rd, vol } = rate(own.value, own.deviation, own.volatility, opponents, { tau });
  return {
    value: Math.min(Math.max(rating, LEAST_VALUE), MOST_VALUE),
    deviation: Math.min(rd, NEWCOMER.deviation),
    volatility: Math.min(vol, MOST_VOLATILITY),
  };
}
