import { ACTION_KINDS, MalformedBytes, packAction, ROUND_LIMIT_MS } from "@shadowdrop/engine";
import * as v from "valibot";
import { LIMITS } from "../limits";
import { type Refusal, refusal } from "../refusal";
import { requestSchema, wholeNumber } from "../room/request";
import { type Frame, parseObject, readClientBytes } from "./frames";
import { type ClientMessage, PROTOCOL_VERSION } from "./messages";
import { parseTyped, withCleanText } from "./typed-text";

const nonce = v.pipe(v.string(), v.regex(/^[\w-]{1,32}$/, "Use 1 to 32 letters, digits, - and _."));

const TIME = `A time is a whole number of ms since the round's startsAt, from 0 to ${ROUND_LIMIT_MS}.`;

/** An action as a replay's text form writes it. */
export const writtenAction = v.strictTuple(
  [
    v.pipe(v.number(TIME), v.integer(TIME), v.minValue(0, TIME), v.maxValue(ROUND_LIMIT_MS, TIME)),
    v.picklist(ACTION_KINDS),
  ],
  'An action is a time and a name, such as [120, "left"].',
);

export const textMessageSchema = v.variant("type", [
  v.object({
    type: v.literal("hello"),
    version: v.literal(PROTOCOL_VERSION),
    token: v.optional(v.string()),
    tab: nonce,
    page: nonce,
    position: v.nullable(wholeNumber(0)),
    instance: v.optional(nonce),
    fresh: v.boolean(),
    loads: v.optional(wholeNumber(0)),
    watchOnly: v.optional(v.boolean()),
    attacks: v.optional(v.array(v.string())),
    plain: v.optional(v.boolean()),
  }),
  v.object({
    type: v.literal("request"),
    id: wholeNumber(0),
    request: requestSchema,
    once: v.optional(v.object({ page: nonce, since: v.optional(wholeNumber(0)), until: v.optional(v.number()) })),
  }),
  v.object({ type: v.literal("backfill"), position: wholeNumber(0) }),
  v.object({ type: v.literal("ping"), id: wholeNumber(0) }),
  v.object({
    type: v.literal("actions"),
    round: wholeNumber(0),
    prevActionId: wholeNumber(0),
    actions: v.array(writtenAction),
  }),
]);

/** A frame that is not a valid message. `id` is set if it was a request, so that the request gets its reply. */
export interface Invalid {
  readonly type: "invalid";
  readonly id: number | null;
  readonly refusal: Refusal;
}

function invalid(why: Refusal, id: number | null = null): Invalid {
  return { type: "invalid", id, refusal: why };
}

function decodeText(text: string): ClientMessage | Invalid {
  const object: { type: string; version?: unknown; id?: unknown } = parseObject(text);
  // Checked first, because another version's hello may have any other shape.
  if (object.type === "hello" && typeof object.version === "number" && object.version !== PROTOCOL_VERSION) {
    return invalid(
      refusal("versionMismatch", { cause: "otherVersion", client: object.version, relay: PROTOCOL_VERSION }),
    );
  }
  const parsed = v.safeParse(textMessageSchema, object, { abortEarly: true });
  const id = object.type === "request" && typeof object.id === "number" ? object.id : null;
  if (!parsed.success) {
    const [issue] = parsed.issues;
    return invalid(refusal("malformed", `${v.getDotPath(issue)}: ${issue.message}`), id);
  }
  if (parsed.output.type === "actions") {
    const { round, prevActionId, actions } = parsed.output;
    return { type: "batch", round, prevActionId, actions: actions.map(([timeMs, kind]) => packAction(timeMs, kind)) };
  }
  if (parsed.output.type !== "request") return parsed.output;
  const request = withCleanText(parsed.output.request);
  return "code" in request ? invalid(request, id) : { ...parsed.output, request };
}

/** Never throws, whatever the frame holds. `actions` in JSON come out as the batch that they stand for. */
export function decodeClientMessage(frame: Frame): ClientMessage | Invalid {
  try {
    const message = typeof frame === "string" ? decodeText(frame) : readClientBytes(frame);
    if (message.type !== "batch" || message.actions.length <= LIMITS.batchActions) return message;
    return invalid(refusal("malformed", { cause: "longBatch", most: LIMITS.batchActions }));
  } catch (error) {
    if (error instanceof MalformedBytes) return invalid(refusal("malformed", `Cause: ${error.message}.`));
    throw error;
  }
}

/** A name as a room would keep it, or why it would not. */
export function parseName(text: string): string | Refusal {
  const parsed = v.safeParse(v.string(), text);
  return parsed.success ? parseTyped("Name", text) : { code: "badText", message: parsed.issues[0].message };
}
