import type { TournamentEntry } from "../entry";
import type { ToldResult, TournamentNews } from "../log";
import type { TablePlace } from "../place";
import { entrantOf, tableAt } from "../queries";
import { TOURNAMENT_LIMITS, type TournamentState } from "../state";

function told({ score, draws, winner }: ToldResult): ToldResult {
  return { score, draws, winner };
}

function newsOf(tournament: TournamentState, entry: TournamentEntry): TournamentNews[] {
  const nameOf = (id: string | null | undefined): string => entrantOf(tournament, id)?.name ?? "";
  const about = ({ stage, table }: TablePlace): TablePlace & { names: [string, string] } => {
    const [first, second] = tableAt(tournament, { stage, table })?.players ?? [];
    return { stage, table, names: [nameOf(first), nameOf(second)] };
  };
  switch (entry.type) {
    case "droppedOut":
      // What entrants do themselves is left out, or one could push everything else out of the log.
      return entry.cause === "withdrew" ? [] : [{ code: entry.cause, name: nameOf(entry.entrant) }];
    case "rejoined":
      return entry.by === undefined ? [] : [{ code: "reinstated", name: nameOf(entry.entrant) }];
    case "handedOver":
      return [{ code: "handedOver", name: nameOf(entry.entrant) }];
    case "appointed":
    case "dismissed":
      return [{ code: entry.type, name: entry.organiser.name }];
    case "configured":
    case "cutShort":
    case "finished":
    case "reopened":
      return [{ code: entry.type }];
    case "stageStarted": {
      const stage = tournament.stages.length + 1;
      const swaps = entry.draft.swaps.map(
        ([first, second]): TournamentNews => ({ code: "swapped", stage, names: [nameOf(first), nameOf(second)] }),
      );
      return [...swaps, { code: "stageStarted", stage }];
    }
    case "clockChanged":
      return [{ code: "clockChanged", command: entry.command }];
    case "extraTimeSet":
      return [{ code: "extraTime", ...about(entry), ms: entry.ms }];
    case "unseated":
      return [{ code: "unseated", ...about(entry) }];
    case "corrected": {
      const before = tableAt(tournament, entry)?.result;
      return [{ code: "corrected", ...about(entry), before: before ? told(before) : null, after: told(entry.result) }];
    }
    default:
      return [];
  }
}

export function reduceLog(tournament: TournamentState, entry: TournamentEntry): TournamentState {
  const news = newsOf(tournament, entry);
  if (news.length === 0) return tournament;
  const log = [...tournament.log, ...news.map((each) => ({ ...each, at: entry.at, by: entry.by ?? null }))];
  const tooOld = new Set(log.filter(({ code }) => code !== "corrected").slice(0, -TOURNAMENT_LIMITS.logLines));
  return { ...tournament, log: log.filter((line) => !tooOld.has(line)) };
}
