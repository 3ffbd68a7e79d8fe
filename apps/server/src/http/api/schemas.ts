import { RESULT_REASONS } from "@shadowdrop/engine";

/** JSON Schema, which checks requests, shapes answers and makes the OpenAPI document. */
export type Schema = Readonly<Record<string, unknown>>;

export const text: Schema = { type: "string" };
export const integer: Schema = { type: "integer" };
export const flag: Schema = { type: "boolean" };

/** All properties are required, except those named. */
export function object(properties: Record<string, Schema>, optional: readonly string[] = []): Schema {
  return { type: "object", properties, required: Object.keys(properties).filter((name) => !optional.includes(name)) };
}

export function listOf(items: Schema): Schema {
  return { type: "array", items };
}

export function pairOf(items: Schema): Schema {
  return { ...listOf(items), minItems: 2, maxItems: 2, description: "By seat" };
}

export function orNull(schema: Schema): Schema {
  return { ...schema, nullable: true };
}

/** An object that one of the packages defines, passed on whole. */
export function opaque(description: string): Schema {
  return { type: "object", additionalProperties: true, description };
}

const failure = object({ error: object({ code: text, message: text }) });

/** A route's answers: the given one, or a failure. */
export function answers(success: Schema): Schema {
  return { 200: success, "4xx": failure, "5xx": failure };
}

export const codeParams = object({ code: { ...text, description: "A room's code, in any letter case" } });
export const guest = object({ id: text, name: text });
export const guestName: Schema = { type: "string", maxLength: 1000, description: "Left out or blank, the name stays" };
const date: Schema = { ...integer, description: "Milliseconds since 1970" };
const winner = orNull({ ...integer, description: "A seat, or null for a draw" });

export const result = object({ winner, reason: { ...text, enum: RESULT_REASONS } });

export const roundRecord = object({
  id: { ...text, description: "Also the id of its replay" },
  room: text,
  match: text,
  number: integer,
  players: pairOf(guest),
  result,
  startedAt: date,
  endedAt: date,
  latenessMs: pairOf(integer),
});

export const history = object({
  code: text,
  matches: listOf(
    object({
      id: text,
      room: text,
      players: pairOf(guest),
      wins: pairOf(integer),
      result: orNull(object({ winner, reason: { ...text, enum: ["goal", "time", "left", "ended"] } })),
      endedAt: orNull(date),
      rounds: listOf(roundRecord),
    }),
  ),
  standings: listOf(
    object({
      id: text,
      name: text,
      matchesWon: integer,
      matchesLost: integer,
      roundsWon: integer,
      roundsLost: integer,
    }),
  ),
});
