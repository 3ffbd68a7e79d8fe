import * as must from "@shadowdrop/checks";
import type { Countdown, RelayTime } from "@shadowdrop/clock";
import { MAX_PLAYERS } from "../players";
import { MAX_ROUND_ROBIN_PLAYERS } from "../round-robin";
import type { TournamentLogLine } from "./log";

/** Only a `swiss` has a number of `stages` and a `cut`. */
export const FORMATS = ["swiss", "knockout", "doubleKnockout", "roundRobin"] as const;
/** By `hand` is in the order of `entrants`. */
export const SEEDINGS = ["rating", "random", "hand"] as const;
/** How many can go on from a Swiss to a knockout. */
export const CUTS = [2, 4, 8, 16] as const;

/** The most of each that one tournament has. */
export const TOURNAMENT_LIMITS = {
  entrants: MAX_PLAYERS,
  roundRobinEntrants: MAX_ROUND_ROBIN_PLAYERS,
  swissStages: 15,
  bots: 32,
  organisers: 8,
  claims: 64,
  keptApart: 256,
  swaps: 256,
  corrections: 1000,
  /** Other lines of the log. The oldest go, which a correction never does. */
  logLines: 500,
} as const;

/** What an organiser chooses. Format, seeding, rules and `rated` are fixed by the first stage. */
export interface TournamentSettings {
  readonly name: string;
  readonly format: (typeof FORMATS)[number];
  /** Rounds that win a match. */
  readonly firstTo: number;
  /** Null for stages with no time. */
  readonly stageMs: number | null;
  /** Swiss stages. Null leaves the number to the size of the field: read it with `plannedStages`. */
  readonly stages: number | null;
  /** How many go on from a Swiss to a knockout, if any. */
  readonly cut: (typeof CUTS)[number] | null;
  readonly seeding: (typeof SEEDINGS)[number];
  /** Handed to the tables unread. */
  readonly rules: Readonly<Record<string, string>>;
  readonly rated: boolean;
  /** How long a player has to come to a table. */
  readonly graceMs: number;
  /** After this long, each stage but the first is paired and started by itself. Null leaves that to an organiser. */
  readonly breakMs: number | null;
}

/** A guest who runs the tournament. The role does not lapse. */
export interface Organiser {
  readonly id: string;
  readonly name: string;
}

/** Someone who has entered. They stay listed after dropping out, once they have been paired. */
export interface Entrant {
  /** The guest who entered. Tables and results name the entrant by it for good. */
  readonly id: string;
  /** The guest who plays: another, once the entry has been handed to a new device. */
  readonly guest: string;
  readonly name: string;
  /** Null for a person. */
  readonly botLevel: number | null;
  /** As they entered. */
  readonly rating: number | null;
  readonly isCheckedIn: boolean;
  /** Null while they are in. It `isFinal` from the next pairing on. */
  readonly out: { readonly cause: "withdrew" | "missed" | "removed"; readonly isFinal: boolean } | null;
}

/** How a table's match ended. */
export interface Outcome {
  readonly score: readonly [number, number];
  readonly draws: number;
  readonly winner: 0 | 1 | null | "neither";
  /** Those who never came. */
  readonly absent: readonly [boolean, boolean];
  /** The ids of its rounds, which are those of their replays. */
  readonly rounds: readonly string[];
  /** It was played; or was a bye, or against someone who had dropped out; or an organiser said so. */
  readonly source: "table" | "walkover" | "organiser";
}

/** Who meets whom in a stage. */
export interface Pairing {
  /** Entrants' ids. A bye has no second. */
  readonly players: readonly [string, string | null];
  /** Its match in the bracket. */
  readonly match?: string;
}

/** A pairing of a stage that has started. */
export interface Table extends Pairing {
  /** A room's code, or null if there was nothing to play. */
  readonly room: string | null;
  readonly result: Outcome | null;
  readonly extraMs?: number;
  /** A correction has unseated it, so it counts for nothing. */
  readonly isVoid?: boolean;
  /** An organiser has settled or unseated it, and its room has yet to hear. */
  readonly isClosing?: boolean;
}

/** What decides a stage's pairs. A Swiss with a cut has two phases. */
export type Phase = "swiss" | "roundRobin" | "bracket";

/** One set of pairings. Stages and their tables are numbered from 1, by their places in these lists. */
export interface Stage extends Pick<TournamentSettings, "firstTo" | "graceMs"> {
  readonly phase: Phase;
  readonly startedAt: number;
  /** It runs on below zero, for the tables with extra time. Read it with `clockOf`. */
  readonly clock: Countdown<RelayTime> | null;
  /** The log position at which `clock` last changed. */
  readonly clockRevision: number;
  readonly tables: readonly Table[];
}

/** The next stage, paired and not yet started. Only organisers are sent its lists. */
export interface Draft {
  readonly phase: Phase;
  readonly pairings: readonly Pairing[];
  /** Everyone who was in when it was made, best seed first. */
  readonly field: readonly string[];
  readonly swaps: readonly (readonly [string, string])[];
}

/** Everything about a tournament: plain JSON, and a function of its log. Only organisers are sent `secrets`. */
export interface TournamentState {
  readonly code: string;
  readonly createdAt: number;
  /** How many log entries it reflects. */
  readonly position: number;
  readonly settings: TournamentSettings;
  readonly organisers: readonly Organiser[];
  readonly secrets: {
    /** Whoever has it can become an organiser. */
    readonly key: string;
    /** With it anyone could work out the pairs. */
    readonly seed: number;
    readonly apart: readonly (readonly [string, string])[];
  } | null;
  /** In order of entering, or as seeded by hand. */
  readonly entrants: readonly Entrant[];
  /** Guests who ask to be given an entry that is theirs on another device. */
  readonly claims: readonly { readonly guest: string; readonly entrant: string }[];
  /** Those who began the first stage, best seed first. */
  readonly field: readonly string[];
  /** Those who were still in when a Swiss went to its cut. */
  readonly cutFrom: readonly string[] | null;
  readonly stages: readonly Stage[];
  readonly draft: Draft | null;
  /** The position of the last entry that would outdate a pairing being worked out. */
  readonly planRevision: number;
  /** When a result or the settings last changed. A break runs from then. */
  readonly settledAt: number;
  /** An organiser has ended it, whatever was still to play. */
  readonly isCutShort: boolean;
  readonly finishedAt: number | null;
  /** Whether players' profiles have its places as they now stand. */
  readonly isFiled: boolean;
  readonly log: readonly TournamentLogLine[];
}

/** First to 2 in ten minutes, with three minutes to come to a table. */
export const DEFAULT_TOURNAMENT_SETTINGS: Omit<TournamentSettings, "name" | "format"> = {
  firstTo: 2,
  stageMs: 600_000,
  stages: null,
  cut: null,
  seeding: "rating",
  rules: {},
  rated: false,
  graceMs: 180_000,
  breakMs: null,
};

export function checkSettings(name: string, given: Partial<TournamentSettings>): void {
  const settings = { name: "", format: FORMATS[0], ...DEFAULT_TOURNAMENT_SETTINGS };
  must.haveOnly(name, given, Object.keys(settings));
  Object.assign(settings, given);
  must.beText(`${name}.name`, settings.name);
  must.beOneOf(`${name}.format`, settings.format, FORMATS);
  must.beOneOf(`${name}.seeding`, settings.seeding, SEEDINGS);
  must.beOneOf(`${name}.cut`, settings.cut, [null, ...CUTS]);
  must.beBoolean(`${name}.rated`, settings.rated);
  must.beWhole(`${name}.firstTo`, settings.firstTo, 1);
  must.beWhole(`${name}.stages`, settings.stages ?? 1, 1);
  for (const key of ["stageMs", "graceMs", "breakMs"] as const) must.beWhole(`${name}.${key}`, settings[key] ?? 0, 0);
}

/** What a tournament begins with. `createdAt` is relay time in ms, and `settings` are not held to a server's limits. */
export interface NewTournament {
  readonly code: string;
  readonly createdAt: number;
  readonly settings: Partial<TournamentSettings> & Pick<TournamentSettings, "name" | "format">;
  readonly organiser: Organiser;
  readonly key: string;
  readonly seed: number;
}

/** A tournament with no entrants, at position 0. */
export function createTournament({ code, createdAt, settings, organiser, key, seed }: NewTournament): TournamentState {
  must.beText("code", code);
  must.beFinite("createdAt", createdAt);
  must.beFinite("seed", seed);
  must.beText("organiser.id", organiser?.id);
  must.beOneOf("typeof key", typeof key, ["string"]);
  checkSettings("settings", { ...settings, name: settings.name, format: settings.format });
  return {
    code,
    createdAt,
    position: 0,
    settings: { ...DEFAULT_TOURNAMENT_SETTINGS, ...settings },
    organisers: [organiser],
    secrets: { key, seed, apart: [] },
    entrants: [],
    claims: [],
    field: [],
    cutFrom: null,
    stages: [],
    draft: null,
    planRevision: 0,
    settledAt: createdAt,
    isCutShort: false,
    finishedAt: null,
    isFiled: true,
    log: [],
  };
}
