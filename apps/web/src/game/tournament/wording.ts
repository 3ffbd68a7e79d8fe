import { formatCountdown } from "@shadowdrop/clock";
import {
  bracketOf,
  nextPhase,
  plannedStages,
  type Table,
  type TournamentSettings,
  type TournamentState,
} from "@shadowdrop/tournament";
import { t } from "../../ui/words";

function formatName(format: TournamentSettings["format"]): string {
  return {
    swiss: t("tournament format|Swiss"),
    knockout: t("tournament format|Knockout"),
    doubleKnockout: t("Double knockout"),
    roundRobin: t("Round robin"),
  }[format];
}

/** A place that stands alone. A sentence has its own `selectordinal`. */
export function ordinal(rank: number): string {
  return t("place in a tournament|{rank, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}", { rank });
}

/** As a clock shows it, less a leading zero. */
export function durationText(ms: number): string {
  return formatCountdown(ms).replace(/^0/, "");
}

/** The format, and whatever else an entrant agrees to. */
export function termsOf(tournament: TournamentState): string[] {
  const { format, stages, cut, firstTo, stageMs, rated, rules } = tournament.settings;
  // Until the start, a number that follows from the field would change with every entry.
  const planned = tournament.stages.length > 0 ? plannedStages(tournament) : format === "swiss" ? stages : null;
  return [
    formatName(format),
    planned !== null && t("{stages, plural, one {# stage} other {# stages}}", { stages: planned }),
    format === "swiss" && cut !== null && t("Top {count} go to a knockout", { count: cut }),
    t("First to {goal}", { goal: firstTo }),
    stageMs === null ? t("No time limit") : t("{time} a stage", { time: durationText(stageMs) }),
    rated && t("Rated"),
    rules.attack === "bonus" && t("Bonus attacks"),
    rules.arrival === "queued" && t("Queued arrival"),
    rules.overflow === "trim" && t("Overflow trimmed"),
  ].filter((term) => term !== false);
}

/** The part of a knockout that has room for so many matches. */
export function knockoutTitle(matches: number): string {
  const named = { 1: t("last match|Final"), 2: t("Semi-finals"), 4: t("Quarter-finals") }[matches];
  return named ?? t("stage of a knockout|Last {players}", { players: 2 * matches });
}

/** Such as "Stage 2 of 5" or "Semi-finals". It also names the stage that comes next. */
export function stageTitle(tournament: TournamentState, stageNumber: number): string {
  const { stages, settings, field, cutFrom } = tournament;
  const stage = stages[stageNumber - 1];
  const plain = t("Stage {stage}", { stage: stageNumber });
  if ((stage?.phase ?? nextPhase(tournament)) !== "bracket") {
    const planned = stages.length > 0 ? (plannedStages(tournament) ?? 0) : 0;
    return stageNumber <= planned ? t("Stage {stage} of {stages}", { stage: stageNumber, stages: planned }) : plain;
  }
  const match = stage?.tables[0]?.match ?? bracketOf(tournament)?.matches.find(({ state }) => state === "ready")?.id;
  if (match === undefined) return settings.format === "swiss" ? t("Top {count}", { count: settings.cut ?? 0 }) : plain;
  if (match.startsWith("F")) return match === "F" ? knockoutTitle(1) : t("Second final");
  if (settings.format === "doubleKnockout") return plain;
  const players = cutFrom ? Math.min(cutFrom.length, settings.cut ?? 0) : field.length;
  const column = Number.parseInt(match.slice(1), 10);
  return knockoutTitle(2 ** (Math.ceil(Math.log2(players)) - column));
}

/** Whether someone stayed away, or the winner is not the one ahead. */
export function isForfeit({ winner, score, absent }: NonNullable<Table["result"]>): boolean {
  return typeof winner === "number" && (absent.includes(true) || score[winner] <= score[winner === 0 ? 1 : 0]);
}

/** What a score does not say about how a table ended, or null if it says all. */
export function resultNote({ players, result, isVoid }: Table): string | null {
  if (isVoid) return t("Struck out");
  if (players[1] === null) return t("no opponent|Bye");
  if (!result) return null;
  if (result.winner === "neither") return result.source === "walkover" ? t("Both dropped out") : t("Neither came");
  if (result.source === "walkover") return t("Walkover");
  if (result.source === "organiser") return t("Set by the organiser");
  if (result.winner === null) return t("Drawn");
  return isForfeit(result) ? t("result of a match|Forfeit") : null;
}
