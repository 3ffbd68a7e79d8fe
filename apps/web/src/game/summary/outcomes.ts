import type { Result } from "@shadowdrop/engine";
import type { MatchResult, RoundRecord } from "@shadowdrop/protocol";
import { isolated } from "../room/wording";
import { printDuration } from "./figures";

const HOW: Readonly<Record<Result["reason"] | MatchResult["reason"], string>> = {
  topOut: "",
  forfeit: " by forfeit",
  resign: " by resignation",
  timeLimit: " at the time limit",
  goal: "",
  time: " on time",
  left: " when a seat was left",
  ended: ", ended by the host",
};

interface Contest {
  readonly players: readonly { readonly name: string }[];
  readonly result: Result | MatchResult | null;
}

/** How a round or a match came out, or that it has not yet. */
export function outcomeOf({ players, result }: Contest): string {
  if (!result) return "In play";
  return `${result.winner === null ? "Drawn" : `${players[result.winner]?.name} won`}${HOW[result.reason]}`;
}

export function durationOf({ startedAt, endedAt }: RoundRecord): string {
  return printDuration(Math.max(0, endedAt - startedAt));
}

export function latenessOf({ players, latenessMs }: RoundRecord): string {
  const late = latenessMs.flatMap((ms, seat) =>
    ms > 0 ? `${isolated(players[seat]?.name)} ${(ms / 1000).toFixed(1)} s` : [],
  );
  return late.length > 0 ? `late: ${late.join(", ")}` : "nobody late";
}
