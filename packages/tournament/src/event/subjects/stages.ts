import { relayTime } from "@shadowdrop/clock";
import type { TournamentEntry, TournamentEvent } from "../entry";
import { firstPairings, isPlayedOut, obstacleToPairing, pairedEvent } from "../plan";
import { entrantOf, stageInPlay } from "../queries";
import { refuse } from "../refusal";
import type { Deciders, TournamentDice } from "../request";
import {
  type Draft,
  type Outcome,
  type Pairing,
  type Stage,
  type Table,
  TOURNAMENT_LIMITS,
  type TournamentState,
} from "../state";
import { differIn } from "./settings";

type Two = readonly [string, string];

function isSameTwo(first: Two, second: Two): boolean {
  return first.every((id) => second.includes(id));
}

function started(
  tournament: TournamentState,
  entry: Extract<TournamentEntry, { type: "stageStarted" }>,
): TournamentState {
  const { settings, stages, position, cutFrom } = tournament;
  const { firstTo, graceMs, stageMs, format } = settings;
  const { draft, tables, at } = entry;
  const clock = stageMs === null ? null : { remainingMs: stageMs, running: true, at: relayTime(at) };
  const stage: Stage = { phase: draft.phase, startedAt: at, firstTo, graceMs, clock, clockRevision: position, tables };
  return {
    ...tournament,
    stages: [...stages, stage],
    field: stages.length === 0 ? draft.field : tournament.field,
    cutFrom: cutFrom ?? (format === "swiss" && draft.phase === "bracket" ? draft.field : null),
    settledAt: at,
  };
}

/** Whether pairs that were made before this entry would now be made otherwise. */
function outdatesPairs({ settings, draft }: TournamentState, entry: TournamentEntry): boolean {
  if (entry.type === "configured") return differIn(settings, entry.settings, ["format", "seeding", "stages", "cut"]);
  // Nobody in a draft is ever forgotten, but they may be in one that is still being worked out.
  if (entry.type === "forgotten") return draft === null;
  return ["stageStarted", "corrected", "seeded", "cutShort"].includes(entry.type);
}

export function reduceStages(before: TournamentState, entry: TournamentEntry): TournamentState {
  const tournament = outdatesPairs(before, entry) ? { ...before, draft: null, planRevision: before.position } : before;
  const { secrets } = tournament;
  switch (entry.type) {
    case "paired":
    case "swapped":
      return { ...tournament, draft: entry.draft };
    case "keptApart": {
      const others = secrets?.apart.filter((two) => !isSameTwo(two, entry.players)) ?? [];
      return {
        ...tournament,
        secrets: secrets && { ...secrets, apart: entry.apart ? [...others, entry.players] : others },
      };
    }
    case "stageStarted":
      return started(tournament, entry);
    case "cutShort":
      return { ...tournament, isCutShort: true };
    case "finished":
      return { ...tournament, finishedAt: entry.at, isFiled: false };
    case "reopened":
      return { ...tournament, finishedAt: null, isFiled: false };
    case "corrected":
    case "handedOver":
      return tournament.finishedAt === null ? tournament : { ...tournament, isFiled: false };
    case "filed":
      return { ...tournament, isFiled: true };
    default:
      return tournament;
  }
}

/** The result of a bye, or of a pairing with someone who has dropped out. Null if it is to be played. */
function walkover(tournament: TournamentState, { players, match }: Pairing): Outcome | null {
  const [first, second] = players.map((id) => id !== null && entrantOf(tournament, id)?.out === null);
  if (first && second) return null;
  // A bracket must go on, even with someone who will lose the next match in the same way.
  const winner = second ? 1 : first || match !== undefined || players[1] === null ? 0 : "neither";
  const { firstTo } = tournament.settings;
  const score = [winner === 0 ? firstTo : 0, winner === 1 ? firstTo : 0] as const;
  return { score, draws: 0, winner, absent: [false, false], rounds: [], source: "walkover" };
}

export function startOf(
  tournament: TournamentState,
  { pairings, ...draft }: Draft,
  dice: TournamentDice,
): TournamentEvent {
  const tables = pairings.map((pairing): Table => {
    const result = walkover(tournament, pairing);
    return { ...pairing, room: result ? null : dice.roomCode(), result };
  });
  return { type: "stageStarted", draft, tables };
}

function swapped(tournament: TournamentState, draft: Draft, [first, second]: Two): Draft {
  const other = <Id>(id: Id): Id | string => (id === first ? second : id === second ? first : id);
  const swaps = [...draft.swaps, [first, second] as const];
  if (draft.phase === "swiss") {
    const pairings = draft.pairings.map(({ players }) => ({
      players: [other(players[0]), other(players[1])] as const,
    }));
    return { ...draft, pairings, swaps };
  }
  const field = draft.field.map(other);
  return { ...draft, field, pairings: firstPairings(tournament.settings.format, field), swaps };
}

function twoOf(tournament: TournamentState, ids: Two): Two | null {
  const [first, second] = ids.map((id) => entrantOf(tournament, id)?.id);
  return first !== undefined && second !== undefined && first !== second ? [first, second] : null;
}

export const stageDeciders: Deciders<"pair" | "swap" | "keepApart" | "start" | "end"> = {
  pair: ({ tournament, swissPairs }, { again }) => {
    if (tournament.draft && !again) return [];
    return obstacleToPairing(tournament) ?? [pairedEvent(tournament, swissPairs)];
  },

  swap: ({ tournament }, request) => {
    const { draft, stages } = tournament;
    if (!draft) return refuse("notPaired");
    if (draft.phase !== "swiss" && stages.length > 0) return refuse("cannotSwap");
    const two = twoOf(tournament, request.players);
    if (!two?.every((id) => draft.field.includes(id))) return refuse("noSuchEntrant");
    const { swaps: seen = draft.swaps.length } = request;
    if (seen !== draft.swaps.length) {
      const made = draft.swaps[seen];
      return made && isSameTwo(made, two) ? [] : refuse("pairsChanged");
    }
    if (seen >= TOURNAMENT_LIMITS.swaps) return refuse("tooManyChanges");
    return [{ type: "swapped", draft: swapped(tournament, draft, two) }];
  },

  keepApart: ({ tournament }, { players, apart = true }) => {
    if (tournament.settings.format !== "swiss") return refuse("onlyInSwiss");
    const two = twoOf(tournament, players);
    if (!two) return refuse("noSuchEntrant");
    const kept = tournament.secrets?.apart ?? [];
    if (kept.some((each) => isSameTwo(each, two)) === apart) return [];
    if (apart && kept.length >= TOURNAMENT_LIMITS.keptApart) return refuse("tooManyChanges");
    return [{ type: "keptApart", players: two, apart }];
  },

  start: ({ tournament, dice }) => {
    if (tournament.draft) return [startOf(tournament, tournament.draft, dice)];
    // Another organiser was a moment earlier.
    if (stageInPlay(tournament)) return [];
    return obstacleToPairing(tournament) ?? refuse("notPaired");
  },

  end: ({ tournament }) => {
    if (tournament.finishedAt !== null) return [];
    return stageInPlay(tournament) ? refuse("stageInPlay") : [{ type: "cutShort" }];
  },
};

export function dueForFinish(tournament: TournamentState): TournamentEvent | null {
  const isOver = tournament.isCutShort || isPlayedOut(tournament);
  if (isOver === (tournament.finishedAt !== null)) return null;
  return { type: isOver ? "finished" : "reopened" };
}
