import type { Pair, Result } from "@shadowdrop/engine";
import { endingOf, type MatchResult, type RoundRecord } from "@shadowdrop/protocol";
import { isolated } from "../room/wording";
import { printDuration } from "./figures";

/** What follows "won", by how it ended. */
export const HOW: Readonly<Record<Result["reason"] | Exclude<ReturnType<typeof endingOf>, "void">, string>> = {
  topOut: "",
  forfeit: " by forfeit",
  resign: " by resignation",
  timeLimit: " at the time limit",
  goal: "",
  time: " on time",
  left: " when a seat was left",
  ended: ", ended by the host",
  idle: ", as neither got ready",
};

type Contest = { readonly players: readonly { readonly name: string }[] } & (
  | { readonly result: Result | null }
  | { readonly result: MatchResult | null; readonly wins: Pair<number> }
);

function howItEnded(contest: Contest): keyof typeof HOW | "void" | undefined {
  if (!("wins" in contest)) return contest.result?.reason;
  return contest.result ? endingOf({ wins: contest.wins, result: contest.result }) : undefined;
}

/** How a round or a match came out, or that it has not yet. */
export function outcomeOf(contest: Contest): string {
  const { players, result } = contest;
  const how = howItEnded(contest);
  if (!result || !how) return "In play";
  if (how === "void") return "Cut short, with no winner";
  return `${result.winner === null ? "Drawn" : `${players[result.winner]?.name} won`}${HOW[how]}`;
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
