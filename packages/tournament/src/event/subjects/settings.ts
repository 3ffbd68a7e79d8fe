import type { TournamentEntry } from "../entry";
import { refuse } from "../refusal";
import type { Deciders } from "../request";
import type { TournamentSettings, TournamentState } from "../state";
import { crowding } from "./entrants";

type Setting = keyof TournamentSettings;

export function differIn(before: TournamentSettings, after: TournamentSettings, names: readonly Setting[]): boolean {
  return names.some((name) => JSON.stringify(before[name]) !== JSON.stringify(after[name]));
}

export function reduceSettings(tournament: TournamentState, entry: TournamentEntry): TournamentState {
  return entry.type === "configured" ? { ...tournament, settings: entry.settings, settledAt: entry.at } : tournament;
}

export const settingsDeciders: Deciders<"configure"> = {
  configure: ({ tournament }, request) => {
    const { settings: before, stages, cutFrom, entrants, finishedAt } = tournament;
    const settings = { ...before, ...request.settings };
    const changes = (...names: Setting[]): boolean => differIn(before, settings, names);
    if (!changes(...(Object.keys(settings) as Setting[]))) return [];
    if (finishedAt !== null) return refuse("finished");
    if (stages.length > 0 && changes("format", "seeding", "rules", "rated")) return refuse("hasBegun");
    if (cutFrom && changes("stages", "cut")) return refuse("cutHasBegun");
    if (changes("stages") && (settings.stages ?? stages.length) < stages.length) return refuse("stagesPlayed");
    return crowding(settings.format, entrants.length) ?? [{ type: "configured", settings }];
  },
};
