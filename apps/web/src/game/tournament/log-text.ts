import type { ToldResult, TournamentLogLine } from "@shadowdrop/tournament";
import { t } from "../../ui/words";
import { isolated } from "../room/wording";
import { durationText } from "./wording";

type TableLine = Extract<TournamentLogLine, { table: number }>;

function scoreOf({ score, winner }: ToldResult): string {
  return (winner === 1 ? score.toReversed() : score).join("–");
}

function formerResult(result: ToldResult, names: readonly [string, string]): string {
  if (result.winner === "neither") return t("It was a loss for both.");
  const score = scoreOf(result);
  if (result.winner === null) return t("It was a {score} draw.", { score });
  return t("It was {score} to {winner}.", { score, winner: names[result.winner] });
}

function presentResult(result: ToldResult, names: readonly [string, string]): string {
  if (result.winner === "neither") return t("It is now a loss for both.");
  const score = scoreOf(result);
  if (result.winner === null) return t("It is now a {score} draw.", { score });
  return t("It is now {score} to {winner}.", { score, winner: names[result.winner] });
}

function tableText(line: TableLine, organiser: string): string {
  const { table, stage } = line;
  const names = [isolated(line.names[0]), isolated(line.names[1])] as const;
  const [first, second] = names;
  switch (line.code) {
    case "extraTime":
      return line.ms === 0
        ? t("{organiser} took back the extra time of table {table} of stage {stage} ({first} against {second}).", {
            organiser,
            table,
            stage,
            first,
            second,
          })
        : t("{organiser} set the extra time of table {table} of stage {stage} ({first} against {second}) to {time}.", {
            organiser,
            table,
            stage,
            first,
            second,
            time: durationText(line.ms),
          });
    case "unseated":
      return t("A correction struck out table {table} of stage {stage} ({first} against {second}).", {
        table,
        stage,
        first,
        second,
      });
    case "corrected": {
      const deed = line.before
        ? [
            t("{organiser} changed the result of table {table} of stage {stage} ({first} against {second}).", {
              organiser,
              table,
              stage,
              first,
              second,
            }),
            formerResult(line.before, names),
          ]
        : [
            t("{organiser} entered the result of table {table} of stage {stage} ({first} against {second}).", {
              organiser,
              table,
              stage,
              first,
              second,
            }),
          ];
      return [...deed, presentResult(line.after, names)].join(" ");
    }
  }
}

/** A line of the log, in whole sentences. */
export function logText(line: TournamentLogLine): string {
  const organiser = line.by === null ? t("An organiser") : isolated(line.by);
  const name = "name" in line ? isolated(line.name) : "";
  switch (line.code) {
    case "missed":
      return t("{name} missed two matches running, and was dropped.", { name });
    case "removed":
      return t("{organiser} took {name} out of the tournament.", { organiser, name });
    case "reinstated":
      return t("{organiser} let {name} back in.", { organiser, name });
    case "handedOver":
      return t("{organiser} moved the entry of {name} to another device.", { organiser, name });
    case "appointed":
      return line.by === null
        ? t("{name} became an organiser, with the private link.", { name })
        : t("{organiser} made {name} an organiser.", { organiser, name });
    case "dismissed":
      return t("{name} is no longer an organiser.", { name });
    case "configured":
      return t("{organiser} changed the settings.", { organiser });
    case "cutShort":
      return t("{organiser} ended the tournament early.", { organiser });
    case "finished":
      return t("The tournament finished.");
    case "reopened":
      return t("The tournament reopened, as there is more to play.");
    case "stageStarted":
      return line.by === null
        ? t("Stage {stage} started.", { stage: line.stage })
        : t("{organiser} started stage {stage}.", { organiser, stage: line.stage });
    case "swapped":
      return t("An organiser swapped {first} and {second} in the pairs of stage {stage}.", {
        first: isolated(line.names[0]),
        second: isolated(line.names[1]),
        stage: line.stage,
      });
    case "clockChanged":
      if (line.command.type === "set")
        return t("{organiser} set the clock to {time}.", { organiser, time: durationText(line.command.ms) });
      return line.command.type === "start"
        ? t("{organiser} started the clock.", { organiser })
        : t("{organiser} paused the clock.", { organiser });
    case "extraTime":
    case "unseated":
    case "corrected":
      return tableText(line, organiser);
  }
}
