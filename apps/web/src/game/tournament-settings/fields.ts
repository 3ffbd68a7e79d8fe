import { formatCountdown, MAX_COUNTDOWN_MS } from "@shadowdrop/clock";
import { LIMITS } from "@shadowdrop/protocol";
import type { TournamentSettings, TournamentState } from "@shadowdrop/tournament";
import { t } from "../../ui/words";
import { readCount, readTime } from "./typed-time";

const HOUR_MS = 3_600_000;

export function usualName(): string {
  return t("Shadowdrop Cup");
}

export const TIME_RANGES = {
  stageMs: { leastMs: 1000, mostMs: MAX_COUNTDOWN_MS, isOptional: true },
  graceMs: { leastMs: 1000, mostMs: HOUR_MS },
  breakMs: { leastMs: 0, mostMs: HOUR_MS, isOptional: true },
} as const;

export type FieldName = Exclude<keyof TournamentSettings, "rules"> | "attack" | "arrival" | "overflow";

/** Settings as a form holds them. */
export type Fields = Readonly<Record<FieldName, string>>;

export interface FieldProblem {
  readonly field: FieldName;
  readonly message: string;
}

export function fieldsOf(settings: TournamentSettings): Fields {
  const time = (ms: number | null): string => (ms === null ? "" : formatCountdown(ms));
  return {
    name: settings.name,
    format: settings.format,
    firstTo: String(settings.firstTo),
    stageMs: time(settings.stageMs),
    stages: String(settings.stages ?? ""),
    cut: String(settings.cut ?? ""),
    seeding: settings.seeding,
    attack: settings.rules.attack ?? "plain",
    arrival: settings.rules.arrival ?? "instant",
    overflow: settings.rules.overflow ?? "keep",
    rated: String(settings.rated),
    graceMs: time(settings.graceMs),
    breakMs: time(settings.breakMs),
  };
}

/** What the fields say, or the first that is at fault. The server judges the name. */
export function settingsOf(fields: Fields): TournamentSettings | FieldProblem {
  const firstTo = readCount(fields.firstTo, 1, LIMITS.firstTo);
  if (firstTo === null)
    return { field: "firstTo", message: t("Type a number of rounds from 1 to {most}.", { most: LIMITS.firstTo }) };
  const times: Partial<Record<FieldName, number | null>> = {};
  for (const field of ["stageMs", "graceMs", "breakMs"] as const) {
    const time = readTime(fields[field], TIME_RANGES[field]);
    if (typeof time === "string") return { field, message: time };
    times[field] = time;
  }
  const inSwiss = (text: string): number | null => (fields.format === "swiss" && text ? Number(text) : null);
  return {
    name: fields.name.trim() || usualName(),
    format: fields.format,
    firstTo,
    ...times,
    stages: inSwiss(fields.stages),
    cut: inSwiss(fields.cut),
    seeding: fields.seeding,
    rules: { attack: fields.attack, arrival: fields.arrival, overflow: fields.overflow },
    rated: fields.rated === "true",
  } as TournamentSettings;
}

/** Only what was changed, so that saving undoes nothing that another organiser has set meanwhile. */
export function changesFrom(before: TournamentSettings, after: TournamentSettings): Partial<TournamentSettings> {
  const shown = new Map(Object.entries(settingsOf(fieldsOf(before))));
  return Object.fromEntries(
    Object.entries(after).filter(([name, value]) => JSON.stringify(value) !== JSON.stringify(shown.get(name))),
  );
}

/** Why a field can no longer change, or null while it can. */
export function lockOn({ stages, cutFrom, finishedAt }: TournamentState, field: FieldName): string | null {
  if (finishedAt !== null) return t("Fixed: the tournament has finished.");
  if (field === "stages" || field === "cut") return cutFrom && t("Fixed: the cut has begun.");
  const isFixed = stages.length > 0 && ["format", "seeding", "attack", "arrival", "overflow", "rated"].includes(field);
  return isFixed ? t("Fixed: play has begun.") : null;
}
