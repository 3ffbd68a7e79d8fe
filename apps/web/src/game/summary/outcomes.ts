import type { Pair, Result } from "@shadowdrop/engine";
import { endingOf, type MatchResult, type RoundRecord } from "@shadowdrop/protocol";
import { numeral, t } from "../../ui/words";
import { isolated } from "../room/wording";
import { printDuration } from "./figures";

/** What follows "won", by how it ended. */
type How = Result["reason"] | Exclude<ReturnType<typeof endingOf>, "void">;

/** `outcome` is such as "Ada won". */
export function withCause(outcome: string, how: How): string {
  return {
    topOut: outcome,
    forfeit: t("{outcome} by forfeit", { outcome }),
    resign: t("{outcome} by resignation", { outcome }),
    timeLimit: t("{outcome} at the time limit", { outcome }),
    goal: outcome,
    time: t("{outcome} on time", { outcome }),
    left: t("{outcome} when a seat was left", { outcome }),
    ended: t("{outcome}, ended by the host", { outcome }),
    idle: t("{outcome}, as neither got ready", { outcome }),
  }[how];
}

/** What the replay of a local game calls its player, in any language. */
export const OWN_NAME = "You";

export function shownName(name: string | undefined, seat: number): string {
  return name === OWN_NAME ? t("You") : name || t("Player {seat}", { seat: seat + 1 });
}

type Contest = { readonly players: readonly { readonly name: string }[] } & (
  | { readonly result: Result | null }
  | { readonly result: MatchResult | null; readonly wins: Pair<number> }
);

function howItEnded(contest: Contest): How | "void" | undefined {
  if (!("wins" in contest)) return contest.result?.reason;
  return contest.result ? endingOf({ wins: contest.wins, result: contest.result }) : undefined;
}

/** How a round or a match came out, or that it has not yet. */
export function outcomeOf(contest: Contest): string {
  const { players, result } = contest;
  const how = howItEnded(contest);
  if (!result || !how) return t("In play");
  if (how === "void") return t("Cut short, with no winner");
  if (result.winner === null) return withCause(t("Drawn"), how);
  const name = players[result.winner]?.name;
  return withCause(
    name === OWN_NAME ? t("You won") : t("{name} won", { name: isolated(shownName(name, result.winner)) }),
    how,
  );
}

export function durationOf({ startedAt, endedAt }: RoundRecord): string {
  return printDuration(Math.max(0, endedAt - startedAt));
}

export function latenessOf({ players, latenessMs }: RoundRecord): string {
  const late = latenessMs.flatMap((ms, seat) =>
    ms > 0 ? `${isolated(players[seat]?.name)} ${t("{seconds} s", { seconds: numeral(ms / 1000, 1) })}` : [],
  );
  return late.length > 0 ? t("late: {players}", { players: late.join(", ") }) : t("nobody late");
}
