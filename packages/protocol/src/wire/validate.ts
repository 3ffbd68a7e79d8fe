import { MalformedBytes } from "@shadowdrop/engine";
import * as v from "valibot";
import { LIMITS } from "../limits";
import { type Refusal, refusal } from "../refusal";
import { nameSchema, requestSchema, wholeNumber } from "../room/request";
import { type Frame, parseObject, readClientBytes } from "./frames";
import { type ClientMessage, PROTOCOL_VERSION } from "./messages";

const nonce = v.pipe(v.string(), v.regex(/^[\w-]{1,32}$/, "Use 1 to 32 letters, digits, - and _."));

const textMessageSchema = v.variant("type", [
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
  }),
  v.object({ type: v.literal("request"), id: wholeNumber(0), request: requestSchema }),
  v.object({ type: v.literal("backfill"), position: wholeNumber(0) }),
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
    return invalid(refusal("versionMismatch", `The client has ${object.version} and the relay ${PROTOCOL_VERSION}.`));
  }
  const parsed = v.safeParse(textMessageSchema, object, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  const id = object.type === "request" && typeof object.id === "number" ? object.id : null;
  if (issue.type === "check" || issue.type === "non_empty")
    return invalid({ code: "badText", message: issue.message }, id);
  return invalid(refusal("malformed", `${v.getDotPath(issue)}: ${issue.message}`), id);
}

/** Never throws, whatever the frame holds. */
export function decodeClientMessage(frame: Frame): ClientMessage | Invalid {
  try {
    if (typeof frame === "string") return decodeText(frame);
    const message = readClientBytes(frame);
    if (message.type !== "batch" || message.actions.length <= LIMITS.batchActions) return message;
    return invalid(refusal("malformed", `A batch holds at most ${LIMITS.batchActions} actions.`));
  } catch (error) {
    if (error instanceof MalformedBytes) return invalid(refusal("malformed", `Cause: ${error.message}.`));
    throw error;
  }
}

/** A name as a room would keep it, or why it would not. */
export function parseName(text: string): string | Refusal {
  const parsed = v.safeParse(nameSchema, text);
  return parsed.success ? parsed.output : { code: "badText", message: parsed.issues[0].message };
}
