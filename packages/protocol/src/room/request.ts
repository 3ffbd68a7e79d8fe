import { MAX_COUNTDOWN_MS } from "@shadowdrop/clock";
import { ARRIVAL_RULES, ATTACK_RULES, OVERFLOW_RULES, SEATS } from "@shadowdrop/engine";
import * as v from "valibot";
import { LIMITS } from "../limits";
import type { RefusalCode } from "../wording/refusal-codes";
import type { RoomEvent } from "./entry";
import type { Controller, RoomState } from "./state";

export function wholeNumber(least: number, most: number = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
}

const member = v.pipe(v.string(), v.maxLength(64));
const seat = v.picklist(SEATS);
const handicap = wholeNumber(0, LIMITS.handicapRows);

const settings = v.partial(
  v.strictObject({
    firstTo: v.nullable(wholeNumber(1, LIMITS.firstTo)),
    overflow: v.picklist(OVERFLOW_RULES),
    arrival: v.picklist(ARRIVAL_RULES),
    attack: v.picklist(ATTACK_RULES),
    handicap: v.pipe(v.strictTuple([handicap, handicap]), v.readonly()),
    timed: v.boolean(),
    lengthMs: wholeNumber(1000, MAX_COUNTDOWN_MS),
    public: v.boolean(),
    winnerStays: v.boolean(),
    rated: v.boolean(),
  }),
);

export const clockCommand = v.variant("type", [
  v.object({ type: v.literal("set"), ms: wholeNumber(0, MAX_COUNTDOWN_MS) }),
  v.object({ type: v.literal("start") }),
  v.object({ type: v.literal("pause") }),
]);

export const requestSchema = v.variant("type", [
  v.object({ type: v.literal("sit"), quick: v.optional(v.boolean()) }),
  v.object({ type: v.literal("stand") }),
  v.object({ type: v.literal("leave") }),
  v.object({ type: v.literal("takeControl") }),
  v.object({ type: v.literal("ready"), ready: v.boolean() }),
  v.object({ type: v.literal("nudge") }),
  v.object({ type: v.literal("resign"), round: wholeNumber(1) }),
  v.object({ type: v.literal("queue"), queued: v.boolean() }),
  v.object({ type: v.literal("rename"), name: v.string() }),
  v.object({ type: v.literal("say"), text: v.string() }),
  v.object({ type: v.literal("clock"), command: clockCommand }),
  v.object({ type: v.literal("freeSeat"), seat }),
  v.object({ type: v.literal("configure"), settings }),
  v.object({ type: v.literal("endMatch") }),
  v.object({ type: v.literal("seatBot"), level: wholeNumber(1, 5) }),
  v.object({ type: v.literal("mute"), member, muted: v.boolean() }),
  v.object({ type: v.literal("remove"), member }),
  v.object({ type: v.literal("makeHost"), member }),
]);

/** What a guest can ask of a room. None names the guest who asks: that comes from the connection. */
export type Request = v.InferOutput<typeof requestSchema>;

/** For a request that a program has made. One from a socket is refused before this, with a code. */
export function checkRequest(request: Request): void {
  // A round that is not in play has its own answer, and how large a setting may be is for a server to say.
  const issue = v
    .safeParse(requestSchema, request)
    .issues?.find(({ type }) => request.type !== "resign" && !(request.type === "configure" && type === "max_value"));
  if (issue) throw new RangeError(`request.${v.getDotPath(issue) ?? "type"}: ${issue.message}`);
}

/** The events that grant a request (none if it is already so), or why not. */
export type Decision = readonly RoomEvent[] | RefusalCode;

/** Who asks, of which room and when. `member` is a guest's id, and `now` is relay time in ms. */
export interface Asking {
  readonly room: RoomState;
  readonly member: string;
  /** Null if the request did not come over a socket. */
  readonly controller: Controller | null;
  readonly now: number;
}

export type Deciders<Type extends Request["type"]> = {
  readonly [Each in Type]: (asking: Asking, request: Extract<Request, { type: Each }>) => Decision;
};
