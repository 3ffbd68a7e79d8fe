import { RESULT_REASONS } from "@shadowdrop/engine";
import * as v from "valibot";

export const text = v.string();
export const integer = v.pipe(v.number(), v.integer());

export function described<Schema extends v.GenericSchema>(
  schema: Schema,
  description: string,
): v.GenericSchema<v.InferInput<Schema>, v.InferOutput<Schema>> {
  return v.pipe(schema, v.description(description));
}

export function pairOf<Item>(item: v.GenericSchema<Item>): v.GenericSchema<Item[]> {
  return v.pipe(v.array(item), v.length(2), v.description("By seat"));
}

/** An object that one of the packages defines, passed on whole. */
export function opaque(description: string): v.GenericSchema<object> {
  return described(v.objectWithRest({}, v.unknown()), description) as v.GenericSchema<object>;
}

const failure = v.object({
  error: v.object({ code: text, message: text, values: v.optional(opaque("What the message was worded from")) }),
});

/** A route's answers: the given one, or a failure. */
export function answers<Success>(success: Success): { 200: Success; "4xx": typeof failure; "5xx": typeof failure } {
  return { 200: success, "4xx": failure, "5xx": failure };
}

export const codeParams = v.object({ code: described(text, "A room's code, in any letter case") });
export const tournamentParams = v.object({ code: described(text, "A tournament's code, in any letter case") });
export const roundId = v.pipe(text, v.regex(/^[\w-]+$/));
export const pageQuery = v.object({
  before: v.optional(described(roundId, "A page's `earlier`. Left out, the newest rounds")),
});
export const guest = v.object({ id: text, name: text });
export const guestName = v.optional(
  v.pipe(text, v.maxLength(1000), v.description("Left out or blank, the name stays")),
);
export const date = described(integer, "Milliseconds since 1970");
const winner = v.nullable(described(integer, "A seat, or null for a draw"));

export const result = v.object({ winner, reason: v.picklist(RESULT_REASONS) });

export const roundRecord = v.object({
  id: described(text, "Also the id of its replay"),
  room: text,
  match: text,
  number: integer,
  players: pairOf(guest),
  result,
  startedAt: date,
  endedAt: date,
  latenessMs: pairOf(integer),
  rated: v.optional(v.boolean()),
});

const match = v.object({
  id: text,
  room: text,
  players: pairOf(guest),
  wins: pairOf(integer),
  result: v.nullable(
    v.object({
      winner,
      reason: v.picklist(["goal", "time", "left", "ended"]),
      cause: v.optional(v.picklist(["forfeit", "idle"])),
    }),
  ),
  endedAt: v.nullable(date),
  rounds: v.array(roundRecord),
});

const standing = v.object({
  ...guest.entries,
  matchesWon: integer,
  matchesLost: integer,
  roundsWon: integer,
  roundsLost: integer,
});

export const history = v.object({ code: text, matches: v.array(match), standings: v.array(standing) });

export const historyPage = v.object({ matches: v.array(match), matchCount: integer, earlier: v.nullable(text) });
