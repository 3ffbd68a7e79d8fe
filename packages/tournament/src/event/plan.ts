import { bracket } from "../bracket";
import type { Pair } from "../players";
import type { MatchResult } from "../result";
import { roundRobin } from "../round-robin";
import { shuffled } from "../shuffle";
import { pairSwiss, suggestedSwissStages } from "../swiss";
import type { TournamentEvent } from "./entry";
import { resultsOf } from "./figures";
import { bracketOf, cutOf, nextMatches } from "./knockout";
import { isIn, stageInPlay, tablesToChoose } from "./queries";
import { refuse, type TournamentRefusal } from "./refusal";
import type { Draft, Entrant, Pairing, Phase, TournamentSettings, TournamentState } from "./state";

/** Where an entrant with no rating is seeded. */
const UNRATED = 1500;

/** The arguments of `pairSwiss`. */
export type SwissJob = readonly [
  players: readonly string[],
  results: readonly MatchResult[],
  seed: string,
  apart: readonly Pair[],
];

/** How many stages the Swiss or the round robin has, or would with those now in. Null for a knockout. */
export function plannedStages({ settings, stages, field, entrants }: TournamentState): number | null {
  const count = stages.length > 0 ? field.length : entrants.filter(isIn).length;
  if (settings.format === "swiss")
    return (
      settings.stages ?? Math.max(suggestedSwissStages(count), stages.filter(({ phase }) => phase === "swiss").length)
    );
  return settings.format === "roundRobin" ? Math.max(1, count - 1 + (count % 2)) : null;
}

/** What the next stage would be part of, or null if a Swiss or a round robin has had its last. */
export function nextPhase(tournament: TournamentState): Phase | null {
  const { settings, stages } = tournament;
  const { format, cut } = settings;
  if (format !== "swiss" && format !== "roundRobin") return "bracket";
  if (stages.length < (plannedStages(tournament) as number)) return format;
  return format === "swiss" && cut !== null ? "bracket" : null;
}

/** Whether someone who enters now would get to play. */
export function takesEntries(tournament: TournamentState): boolean {
  return tournament.finishedAt === null && (tournament.stages.length === 0 || nextPhase(tournament) === "swiss");
}

export function isPlayedOut(tournament: TournamentState): boolean {
  if (tournament.stages.length === 0 || stageInPlay(tournament)) return false;
  return nextPhase(tournament) === null || Boolean(bracketOf(tournament)?.champion);
}

/** Why the next stage cannot be paired now, or null if it can. */
export function obstacleToPairing(tournament: TournamentState): TournamentRefusal | null {
  const { finishedAt, stages, entrants } = tournament;
  if (finishedAt !== null) return refuse("finished");
  if (stageInPlay(tournament)) return refuse("stageInPlay");
  if (tablesToChoose(tournament).length > 0) return refuse("needsChoice");
  // A schedule or a bracket goes on, whoever has left it.
  const needsField = (stages.at(-1)?.phase ?? "swiss") === "swiss";
  return needsField && entrants.filter(isIn).length < 2 ? refuse("tooFewEntrants") : null;
}

/** When the next stage starts by itself, in relay time, or null if it would not. */
export function nextStageAt(tournament: TournamentState): number | null {
  const { settings, stages, settledAt } = tournament;
  return settings.breakMs === null || stages.length === 0 || obstacleToPairing(tournament)
    ? null
    : settledAt + settings.breakMs;
}

/** Those who are in, best seed first. Only an organiser's copy knows how chance has ordered them. */
export function seededField({ entrants, settings, secrets }: TournamentState): Entrant[] {
  if (settings.seeding === "hand") return entrants.filter(isIn);
  const drawn = shuffled(entrants, secrets?.seed ?? 0).filter(isIn);
  return settings.seeding === "random" ? drawn : drawn.sort((a, b) => (b.rating ?? UNRATED) - (a.rating ?? UNRATED));
}

function pairingsOf(pairs: readonly Pair[]): Pairing[] {
  return pairs.map((players) => ({ players }));
}

function scheduled(field: readonly string[], stage: number): Pairing[] {
  return pairingsOf(roundRobin(field)[stage]?.filter(([, second]) => second !== null) ?? []);
}

/** In a Swiss the top half meets the bottom half, and the last seed has any bye. */
export function firstPairings(format: TournamentSettings["format"], field: readonly string[]): Pairing[] {
  if (format === "roundRobin") return scheduled(field, 0);
  if (format !== "swiss") return nextMatches(bracket(format, field));
  const half = Math.floor(field.length / 2);
  const pairs = field.slice(0, half).map((first, index): Pair => [first, field[half + index] as string]);
  return pairingsOf([...pairs, ...field.slice(2 * half).map((last): Pair => [last, null])]);
}

/** Null unless the next stage can be paired now, and needs `pairSwiss`. */
export function swissJobOf(tournament: TournamentState): SwissJob | null {
  if (obstacleToPairing(tournament) || nextPhase(tournament) !== "swiss") return null;
  const { stages, secrets } = tournament;
  const apart = secrets?.apart ?? [];
  const field = seededField(tournament).map(({ id }) => id);
  const isKeptApart = ({ players }: Pairing): boolean => apart.some((two) => two.every((id) => players.includes(id)));
  if (stages.length === 0 && !firstPairings("swiss", field).some(isKeptApart)) return null;
  // The same for each try at a stage, so that pairing again is no way to fish for an opponent.
  return [field, resultsOf(tournament, "swiss"), `${secrets?.seed} ${stages.length}`, apart];
}

function draftOf(tournament: TournamentState, swissPairs: readonly Pair[] | undefined): Omit<Draft, "swaps"> {
  const { settings, stages } = tournament;
  const phase = nextPhase(tournament) as Phase;
  const field = seededField(tournament).map(({ id }) => id);
  const job = swissPairs ? null : swissJobOf(tournament);
  const pairs = swissPairs ?? (job && pairSwiss(...job));
  if (pairs) {
    // Someone may have entered or left while they were being worked out.
    const paired = pairs.flat().filter((id) => id !== null);
    return {
      phase,
      pairings: pairingsOf(pairs),
      field: [...new Set([...field.filter((id) => paired.includes(id)), ...paired])],
    };
  }
  if (stages.length === 0) return { phase, field, pairings: firstPairings(settings.format, field) };
  if (phase === "roundRobin") return { phase, field, pairings: scheduled(tournament.field, stages.length) };
  return {
    phase,
    field,
    pairings: nextMatches(bracketOf(tournament) ?? bracket("knockout", cutOf(tournament, field))),
  };
}

/** For a tournament with no `obstacleToPairing`. Without `swissPairs`, any `swissJobOf` is done here and now. */
export function pairedEvent(tournament: TournamentState, swissPairs?: readonly Pair[]): TournamentEvent {
  return { type: "paired", draft: { ...draftOf(tournament, swissPairs), swaps: [] } };
}
