import { LIMITS } from "@shadowdrop/protocol";
import type { Outcome } from "@shadowdrop/tournament";
import { readCount } from "../../../../game/tournament-settings/typed-time";
import { t } from "../../../../ui/words";

/** A result as its form holds it. The score and the winner follow each other, so they never disagree. */
export interface TypedResult {
  readonly score: readonly [string, string];
  readonly draws: string;
  /** Undefined until there is one. */
  readonly winner: Outcome["winner"] | undefined;
}

function countOf(typed: string): number | null {
  return readCount(typed.trim() || "0", 0, LIMITS.firstTo);
}

export function withScore(result: TypedResult, score: TypedResult["score"], mayDraw: boolean): TypedResult {
  const [first, second] = [countOf(score[0]), countOf(score[1])];
  if (first === null || second === null) return { ...result, score };
  const whenLevel = mayDraw ? null : undefined;
  return { ...result, score, winner: first === second ? whenLevel : first > second ? 0 : 1 };
}

/** A winner with no score gets a full one, and one who trails gets the leader's. A level score can have a winner. */
export function withWinner(result: TypedResult, winner: Outcome["winner"], firstTo: number): TypedResult {
  if (winner === "neither") return { score: ["0", "0"], draws: "0", winner };
  const counts = result.score.map((typed) => countOf(typed) ?? 0);
  const low = String(Math.min(...counts));
  const high = String(Math.max(...counts) || firstTo);
  return { ...result, winner, score: [winner === 0 ? high : low, winner === 1 ? high : low] };
}

export function readResult({
  score,
  draws,
  winner,
}: TypedResult): Pick<Outcome, "score" | "draws" | "winner"> | string {
  const [first, second, drawn] = [countOf(score[0]), countOf(score[1]), countOf(draws)];
  if (first === null || second === null || drawn === null)
    return t("Rounds are whole numbers from 0 to {most}.", { most: LIMITS.firstTo });
  return winner === undefined ? t("Choose who won.") : { score: [first, second], draws: drawn, winner };
}
