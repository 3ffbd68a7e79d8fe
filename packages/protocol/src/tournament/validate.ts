import { MAX_COUNTDOWN_MS } from "@shadowdrop/clock";
import { ARRIVAL_RULES, ATTACK_RULES, OVERFLOW_RULES } from "@shadowdrop/engine";
import {
  CUTS,
  FORMATS,
  type NewTournament,
  SEEDINGS,
  TOURNAMENT_LIMITS,
  type TournamentRequest,
} from "@shadowdrop/tournament";
import * as v from "valibot";
import { parseRoomCode } from "../code";
import { LIMITS } from "../limits";
import { type Refusal, refusal } from "../refusal";
import { clockCommand, wholeNumber } from "../room/request";
import { parseTyped } from "../wire/typed-text";

const HOUR_MS = 3_600_000;

const id = v.pipe(v.string(), v.maxLength(64));
const two = v.strictTuple([id, id]);
const flag = v.optional(v.boolean());
const count = wholeNumber(0, LIMITS.firstTo);

/** Zero means none, as null does. */
function orNone<Value>(schema: v.GenericSchema<Value>): v.GenericSchema<unknown, Value | null> {
  return v.pipe(
    v.unknown(),
    v.transform((value) => (value === 0 ? null : value)),
    v.nullable(schema),
  ) as v.GenericSchema<unknown, Value | null>;
}

const settings = v.strictObject({
  name: v.string(),
  format: v.picklist(FORMATS),
  firstTo: wholeNumber(1, LIMITS.firstTo),
  stageMs: orNone(wholeNumber(1000, MAX_COUNTDOWN_MS)),
  stages: v.nullable(wholeNumber(1, TOURNAMENT_LIMITS.swissStages)),
  cut: orNone(v.picklist(CUTS)),
  seeding: v.picklist(SEEDINGS),
  rules: v.partial(
    v.strictObject({
      overflow: v.picklist(OVERFLOW_RULES),
      arrival: v.picklist(ARRIVAL_RULES),
      attack: v.picklist(ATTACK_RULES),
    }),
  ),
  rated: v.boolean(),
  graceMs: wholeNumber(1000, HOUR_MS),
  breakMs: v.nullable(wholeNumber(0, HOUR_MS)),
});

const newTournament = v.required(v.partial(settings), ["name", "format"]);

const request = v.variant("type", [
  v.object({ type: v.literal("join"), name: v.optional(v.string()), checkIn: flag }),
  v.object({ type: v.literal("checkIn"), entrant: v.optional(id) }),
  v.object({ type: v.literal("withdraw"), entrant: v.optional(id) }),
  v.object({ type: v.literal("rejoin"), entrant: v.optional(id) }),
  v.object({ type: v.literal("claim"), entrant: id }),
  v.object({ type: v.literal("answerClaim"), guest: id, granted: v.boolean() }),
  v.object({
    type: v.literal("fillWithBots"),
    upTo: wholeNumber(1, TOURNAMENT_LIMITS.entrants),
    level: wholeNumber(1, 5),
  }),
  v.object({ type: v.literal("seed"), entrant: id, place: wholeNumber(1, TOURNAMENT_LIMITS.entrants) }),
  v.object({ type: v.literal("appoint"), entrant: id }),
  v.object({ type: v.literal("dismiss"), guest: id }),
  v.object({ type: v.literal("restore"), key: id }),
  v.object({ type: v.literal("configure"), settings: v.partial(settings) }),
  v.object({ type: v.literal("pair"), again: flag }),
  v.object({ type: v.literal("swap"), players: two, swaps: v.optional(wholeNumber(0)) }),
  v.object({ type: v.literal("keepApart"), players: two, apart: flag }),
  v.object({ type: v.literal("start") }),
  v.object({ type: v.literal("clock"), command: clockCommand }),
  v.object({ type: v.literal("extraTime"), table: wholeNumber(1), ms: wholeNumber(0, 24 * HOUR_MS) }),
  v.object({
    type: v.literal("correct"),
    room: v.optional(
      v.pipe(
        v.string(),
        v.maxLength(256),
        v.transform((typed) => parseRoomCode(typed) ?? typed),
      ),
    ),
    stage: v.optional(wholeNumber(1)),
    table: v.optional(wholeNumber(1)),
    score: v.strictTuple([count, count]),
    draws: v.optional(count),
    winner: v.optional(v.nullable(v.picklist([0, 1, "neither"]))),
    unseat: flag,
  }),
  v.object({ type: v.literal("end") }),
]);

function parsed<Output>(schema: v.GenericSchema<unknown, Output>, input: unknown): Output | Refusal {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  return refusal("malformed", `${v.getDotPath(issue) ?? "The body"}: ${issue.message}`);
}

function withCleanName<Named extends { readonly name?: string }>(named: Named): Named | Refusal {
  const name = named.name === undefined ? null : parseTyped("Name", named.name);
  return name === null ? named : typeof name === "string" ? { ...named, name } : name;
}

/** A new tournament's settings as it would keep them, or why it would not. */
export function parseTournamentSettings(input: unknown): NewTournament["settings"] | Refusal {
  const checked = parsed(newTournament, input);
  return "code" in checked ? checked : withCleanName(checked);
}

/** A request with its names as a tournament would keep them, or why none would take it. */
export function parseTournamentRequest(input: unknown): TournamentRequest | Refusal {
  const checked = parsed(request, input);
  if ("code" in checked) return checked;
  if (checked.type === "join") return withCleanName(checked);
  if (checked.type !== "configure") return checked;
  const clean = withCleanName(checked.settings);
  return "code" in clean ? clean : { type: "configure", settings: clean };
}
