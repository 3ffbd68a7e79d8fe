import type { ActionKind, Rules } from "@shadowdrop/engine";
import type { Replay, ReplayPlayer } from "@shadowdrop/replay";
import * as v from "valibot";
import { wholeNumber } from "../room/request";
import { writtenAction } from "../wire/validate";
import { define, described, text } from "./define";
import { result, ruleFields, start } from "./game";

interface WrittenPlayer extends Omit<ReplayPlayer, "actions"> {
  readonly actions: readonly (readonly [number, ActionKind])[];
}

interface WrittenReplay extends Omit<Replay, "rules" | "players"> {
  readonly format: "shadowdrop-replay";
  readonly version: 1;
  readonly rules?: Partial<Rules>;
  readonly players: readonly WrittenPlayer[];
}

const label = v.pipe(text, v.maxLength(200));

const player = define<WrittenPlayer>("ReplayPlayer")(
  v.object({
    name: label,
    start: v.optional(start),
    actions: described(v.array(writtenAction), "Each is later than the last"),
    latenessMs: v.optional(v.pipe(v.number(), v.minValue(0))),
  }),
);

export const replay = define<WrittenReplay>("Replay")(
  v.object({
    format: v.literal("shadowdrop-replay"),
    version: v.literal(1),
    seed: wholeNumber(0, 2 ** 32 - 1),
    rules: v.optional(v.partial(v.strictObject(ruleFields))),
    players: v.pipe(v.array(player), v.minLength(1), v.maxLength(2)),
    result: v.optional(v.nullable(result)),
    date: v.optional(described(label, "ISO 8601")),
    mode: v.optional(label),
  }),
);
