import * as must from "@shadowdrop/checks";
import {
  ACTION_KINDS,
  type Action,
  type ActionFault,
  type ActionKind,
  actionKind,
  actionTime,
  packAction,
  ROUND_LIMIT_MS,
  type Seat,
} from "@shadowdrop/engine";
import { checkBrackets } from "./brackets";
import { checkVersion, isFields, misfit, readDocument, writeDocument } from "./document";
import { actionError, describePlayer, quote, Refusal, refuse } from "./error";
import { REPLAY_VERSION, type Replay } from "./replay";

const FORMAT = "shadowdrop-replay";
const ACTIONS_PER_LINE = 5;

function entryFault(entry: unknown, afterMs: number): ActionFault | "malformed" | null {
  if (!Array.isArray(entry) || entry.length !== 2 || !Number.isInteger(entry[0])) return "malformed";
  if (entry[0] < 0 || entry[0] > ROUND_LIMIT_MS) return "timeOutOfRange";
  if (!ACTION_KINDS.includes(entry[1])) return "unknownAction";
  return entry[0] > afterMs ? null : "timeNotIncreasing";
}

function readActions(entries: unknown, seat: Seat, name: string): Action[] {
  if (!Array.isArray(entries)) misfit(`${describePlayer(seat, name)}: actions`, "a list", entries);
  let afterMs = -1;
  return entries.map((entry: unknown, index) => {
    const fault = entryFault(entry, afterMs);
    if (fault) {
      const what = Array.isArray(entry) ? `[${entry.slice(0, 3).map(quote).join(", ")}]` : quote(entry);
      throw new Refusal(actionError({ seat, name, index }, what, fault));
    }
    const [timeMs, kind] = entry as [number, ActionKind];
    afterMs = timeMs;
    return packAction(timeMs, kind);
  });
}

function parseJson(text: string): unknown {
  const trimmed = text.trim();
  if (trimmed === "") refuse("empty", "the file is empty");
  if (!trimmed.startsWith("{")) {
    refuse("notAReplay", "this is neither a binary replay nor a JSON object in UTF-8 or UTF-16");
  }
  if (!trimmed.endsWith("}"))
    refuse("truncated", "the text does not end with }: it is cut short, or has more after it");
  checkBrackets(text);
  try {
    return JSON.parse(text);
  } catch (error) {
    return refuse("malformed", `the text is not valid JSON: ${(error as Error).message}`);
  }
}

export function decodeText(text: string): Replay {
  const document = parseJson(text);
  if (!isFields(document) || document.format !== FORMAT) {
    refuse("notAReplay", `this JSON is not a replay: it lacks "format": "${FORMAT}"`);
  }
  checkVersion(document.version);
  return readDocument(document, readActions);
}

function printActions(actions: readonly Action[]): string {
  const entries = actions.map((action, index) => {
    const gap = index % ACTIONS_PER_LINE === 0 ? "\n        " : " ";
    must.be("action", action, (each) => actionKind(each) !== undefined, "of a kind that has a name");
    return `${gap}[${actionTime(action)}, "${actionKind(action)}"]`;
  });
  return entries.length === 0 ? "[]" : `[${entries.join(",")}\n      ]`;
}

/** JSON laid out for people to read and edit. */
export function encodeText(replay: Replay): string {
  const document = { format: FORMAT, version: REPLAY_VERSION, ...writeDocument(replay, () => null) };
  // Left to itself, JSON.stringify would spread each action over four lines.
  const lists = replay.players.map(({ actions }) => printActions(actions));
  const outline = JSON.stringify(document, null, 2);
  return `${outline.replace(/\n {6}"actions": null/g, () => `\n      "actions": ${lists.shift()}`)}\n`;
}
