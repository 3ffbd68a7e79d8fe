import { formatCountdown } from "@shadowdrop/clock";
import {
  bracketOf,
  nextPhase,
  plannedStages,
  type Table,
  type ToldResult,
  type TournamentLogLine,
  type TournamentSettings,
  type TournamentState,
} from "@shadowdrop/tournament";
import { isolated } from "../room/wording";

export const FORMAT_NAMES: Readonly<Record<TournamentSettings["format"], string>> = {
  swiss: "Swiss",
  knockout: "Knockout",
  doubleKnockout: "Double knockout",
  roundRobin: "Round robin",
};

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function ordinal(rank: number): string {
  const isTeen = Math.floor(rank / 10) % 10 === 1;
  return `${rank}${(!isTeen && ["th", "st", "nd", "rd"][rank % 10]) || "th"}`;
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
    FORMAT_NAMES[format],
    planned !== null && counted(planned, "stage"),
    format === "swiss" && cut !== null && `Top ${cut} go to a knockout`,
    `First to ${firstTo}`,
    stageMs === null ? "No time limit" : `${durationText(stageMs)} a stage`,
    rated && "Rated",
    rules.attack === "bonus" && "Bonus attacks",
    rules.arrival === "queued" && "Queued arrival",
    rules.overflow === "trim" && "Overflow trimmed",
  ].filter((term) => term !== false);
}

/** The part of a knockout that has room for so many matches. */
export function knockoutTitle(matches: number): string {
  return { 1: "Final", 2: "Semi-finals", 4: "Quarter-finals" }[matches] ?? `Last ${2 * matches}`;
}

export const FINAL_REPLAY = "Second final";

/** Such as "Stage 2 of 5" or "Semi-finals". It also names the stage that comes next. */
export function stageTitle(tournament: TournamentState, stageNumber: number): string {
  const { stages, settings, field, cutFrom } = tournament;
  const stage = stages[stageNumber - 1];
  const plain = `Stage ${stageNumber}`;
  if ((stage?.phase ?? nextPhase(tournament)) !== "bracket") {
    const planned = stages.length > 0 ? (plannedStages(tournament) ?? 0) : 0;
    return stageNumber <= planned ? `${plain} of ${planned}` : plain;
  }
  const match = stage?.tables[0]?.match ?? bracketOf(tournament)?.matches.find(({ state }) => state === "ready")?.id;
  if (match === undefined) return settings.format === "swiss" ? `Top ${settings.cut}` : plain;
  if (match.startsWith("F")) return match === "F" ? knockoutTitle(1) : FINAL_REPLAY;
  if (settings.format === "doubleKnockout") return plain;
  const players = cutFrom ? Math.min(cutFrom.length, settings.cut ?? 0) : field.length;
  const column = Number.parseInt(match.slice(1), 10);
  return knockoutTitle(2 ** (Math.ceil(Math.log2(players)) - column));
}

/** What a score does not say about how a table ended, or null if it says all. */
export function resultNote({ players, result, isVoid }: Table): string | null {
  if (isVoid) return "Struck out";
  if (players[1] === null) return "Bye";
  if (!result) return null;
  if (result.winner === "neither") return result.source === "walkover" ? "Both dropped out" : "Neither came";
  if (result.source === "walkover") return "Walkover";
  if (result.source === "organiser") return "Set by the organiser";
  if (result.winner === null) return "Drawn";
  const isAhead = result.score[result.winner] > result.score[result.winner === 0 ? 1 : 0];
  return result.absent.includes(true) || !isAhead ? "Forfeit" : null;
}

/** Such as "2–1", "1–1, drawn" or "Bye". The score is in the order of the table's players. */
export function resultText(table: Table): string {
  const { result, isVoid } = table;
  const note = resultNote(table);
  if (!result || isVoid || result.winner === "neither" || result.source === "walkover") return note ?? "In play";
  return [result.score.join("–"), ...(note ? [note.toLowerCase()] : [])].join(", ");
}

function toldText({ score, winner }: ToldResult, names: readonly [string, string]): string {
  if (winner === "neither") return "a loss for both";
  if (winner === null) return `a ${score.join("–")} draw`;
  return `${score[winner]}–${score[winner === 0 ? 1 : 0]} to ${isolated(names[winner])}`;
}

function tableText({ stage, table, names }: Extract<TournamentLogLine, { table: number }>): string {
  return `table ${table} of stage ${stage} (${names.map(isolated).join(" against ")})`;
}

/** A line of the log, as a sentence. */
export function logText(line: TournamentLogLine): string {
  const by = line.by === null ? "An organiser" : isolated(line.by);
  switch (line.code) {
    case "missed":
      return `${isolated(line.name)} missed two matches running, and was dropped.`;
    case "removed":
      return `${by} took ${isolated(line.name)} out of the tournament.`;
    case "reinstated":
      return `${by} let ${isolated(line.name)} back in.`;
    case "handedOver":
      return `${by} moved the entry of ${isolated(line.name)} to another device.`;
    case "appointed":
      return line.by === null
        ? `${isolated(line.name)} became an organiser, with the private link.`
        : `${by} made ${isolated(line.name)} an organiser.`;
    case "dismissed":
      return `${isolated(line.name)} is no longer an organiser.`;
    case "configured":
      return `${by} changed the settings.`;
    case "cutShort":
      return `${by} ended the tournament early.`;
    case "finished":
      return "The tournament finished.";
    case "reopened":
      return "The tournament reopened, as there is more to play.";
    case "stageStarted":
      return line.by === null ? `Stage ${line.stage} started.` : `${by} started stage ${line.stage}.`;
    case "swapped":
      return `An organiser swapped ${line.names.map(isolated).join(" and ")} in the pairs of stage ${line.stage}.`;
    case "clockChanged":
      if (line.command.type === "set") return `${by} set the clock to ${durationText(line.command.ms)}.`;
      return `${by} ${line.command.type === "start" ? "started" : "paused"} the clock.`;
    case "extraTime":
      return line.ms === 0
        ? `${by} took back the extra time of ${tableText(line)}.`
        : `${by} set the extra time of ${tableText(line)} to ${durationText(line.ms)}.`;
    case "unseated":
      return `A correction struck out ${tableText(line)}.`;
    case "corrected": {
      const after = toldText(line.after, line.names);
      return line.before
        ? `${by} changed the result of ${tableText(line)}. It was ${toldText(line.before, line.names)}, and is now ${after}.`
        : `${by} entered the result of ${tableText(line)}: ${after}.`;
    }
  }
}
