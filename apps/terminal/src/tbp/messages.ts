import { PIECE_KINDS, type PieceKind } from "@shadowdrop/engine";
import * as v from "valibot";

/** By quarter turns clockwise. */
export const ORIENTATIONS = ["north", "east", "south", "west"] as const;

const integer = v.pipe(v.number(), v.integer());
const moveSchema = v.object({
  location: v.object({ type: v.picklist(PIECE_KINDS), orientation: v.picklist(ORIENTATIONS), x: integer, y: integer }),
  spin: v.optional(v.picklist(["none", "mini", "full"]), "none"),
});

const BOT_MESSAGES = [
  v.object({ type: v.literal("info"), name: v.optional(v.string(), "") }),
  v.object({ type: v.literal("ready") }),
  v.object({ type: v.literal("error"), reason: v.optional(v.string(), "no reason given") }),
  v.object({ type: v.literal("suggestion"), moves: v.array(moveSchema) }),
] as const;
const botMessageSchema = v.variant("type", BOT_MESSAGES);

export type Move = v.InferOutput<typeof moveSchema>;
export type BotMessage = v.InferOutput<typeof botMessageSchema>;

export interface TbpPosition {
  readonly hold: PieceKind | null;
  /** Starts with the falling piece. */
  readonly queue: readonly PieceKind[];
  readonly combo: number;
  readonly back_to_back: boolean;
  /** Forty rows, from the floor up. */
  readonly board: readonly (readonly (string | null)[])[];
  readonly randomizer: { readonly type: "seven_bag"; readonly bag_state: readonly PieceKind[] };
}

export type GameMessage =
  | { readonly type: "rules"; readonly randomizer: "seven_bag" }
  | ({ readonly type: "start" } & TbpPosition)
  | { readonly type: "play"; readonly move: Move }
  | { readonly type: "new_piece"; readonly piece: PieceKind }
  | { readonly type: "suggest" | "stop" | "quit" };

const QUOTED_LENGTH = 80;

function jsonOrNull(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return null;
  }
}

/** A message; null for one of an unknown type, which the protocol says to ignore; or what is wrong with the line. */
export function parseBotMessage(line: string): BotMessage | null | string {
  const json = jsonOrNull(line);
  if (!v.is(v.object({ type: v.string() }), json)) {
    return `printed a line that is not a JSON message: ${line.slice(0, QUOTED_LENGTH)}`;
  }
  if (!BOT_MESSAGES.some(({ entries }) => entries.type.literal === json.type)) return null;
  const parsed = v.safeParse(botMessageSchema, json);
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  return `sent a malformed ${json.type}: ${v.getDotPath(issue)}: ${issue.message}`;
}
