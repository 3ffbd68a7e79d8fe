import { crc32 } from "@foxglove/crc";
import {
  type Action,
  actionKind,
  actionTime,
  ByteReader,
  ByteWriter,
  MalformedBytes,
  ROUND_LIMIT_MS,
  type Seat,
} from "@shadowdrop/engine";
import { checkBrackets } from "./brackets";
import { checkVersion, isFields, readDocument, writeDocument } from "./document";
import { actionError, describeAction, describePlayer, Refusal, refuse } from "./error";
import { REPLAY_VERSION, type Replay } from "./replay";

/** No text begins with 0x89, which PNG uses for the same reason. Then `SDR`. */
const MAGIC = [0x89, 0x53, 0x44, 0x52];

const VERSION_AT = 4;
const LENGTH_AT = 5;
const CHECKSUM_AT = 9;
const BODY_AT = 13;

/** An action can take one byte on disk and eight in memory, so the file's size is too loose a bound. */
const MAX_ACTIONS = 4_000_000;

export function isBinary(bytes: Uint8Array): boolean {
  return bytes.length > 0 && MAGIC.every((byte, i) => i >= bytes.length || bytes[i] === byte);
}

/** Throws a RangeError if a player's times do not strictly increase. */
export function encodeBinary(replay: Replay): Uint8Array<ArrayBuffer> {
  const header = JSON.stringify(writeDocument(replay, (actions) => actions.length));
  const writer = new ByteWriter().block(new TextEncoder().encode(header));
  for (const { actions } of replay.players) writer.actions(actions);
  const body = writer.finish();

  const bytes = new Uint8Array(BODY_AT + body.length);
  const view = new DataView(bytes.buffer);
  bytes.set(MAGIC);
  view.setUint8(VERSION_AT, REPLAY_VERSION);
  view.setUint32(LENGTH_AT, body.length, true);
  view.setUint32(CHECKSUM_AT, crc32(body), true);
  bytes.set(body, BODY_AT);
  return bytes;
}

function intactBody(bytes: Uint8Array): Uint8Array {
  if (bytes.length < BODY_AT) refuse("truncated", `the replay is cut short after ${bytes.length} bytes`);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  checkVersion(view.getUint8(VERSION_AT));
  const length = BODY_AT + view.getUint32(LENGTH_AT, true);
  if (bytes.length < length) refuse("truncated", `the replay is cut short: it has ${bytes.length} of ${length} bytes`);
  if (bytes.length > length) refuse("damaged", `the replay should have ${length} bytes, but has ${bytes.length}`);
  const body = bytes.subarray(BODY_AT);
  if (crc32(body) !== view.getUint32(CHECKSUM_AT, true)) {
    refuse("damaged", "the replay is damaged: its checksum does not match its contents");
  }
  return body;
}

function readActions(reader: ByteReader, count: unknown, seat: Seat, name: string): Action[] {
  const who = describePlayer(seat, name);
  if (typeof count !== "number" || count !== count >>> 0) refuse("malformed", `${who} has no count of actions`);
  if (count > MAX_ACTIONS) refuse("tooLarge", `${who} has ${count} actions, and the limit is ${MAX_ACTIONS}`);
  const actions = reader.actions(count);
  const index = actions.findIndex((action) => actionTime(action) > ROUND_LIMIT_MS || !actionKind(action));
  const action = actions[index];
  if (action === undefined) return actions;
  const fault = actionTime(action) > ROUND_LIMIT_MS ? "timeOutOfRange" : "unknownAction";
  throw new Refusal(actionError({ seat, name, index }, describeAction(action), fault));
}

export function decodeBinary(bytes: Uint8Array): Replay {
  const reader = new ByteReader(intactBody(bytes));
  try {
    const text = new TextDecoder().decode(reader.block());
    checkBrackets(text);
    const header: unknown = JSON.parse(text);
    if (!isFields(header)) refuse("malformed", "the replay's header is not a JSON object");
    const replay = readDocument(header, (count, seat, name) => readActions(reader, count, seat, name));
    if (reader.remaining > 0) refuse("malformed", `${reader.remaining} bytes follow the last action`);
    return replay;
  } catch (error) {
    if (!(error instanceof MalformedBytes || error instanceof SyntaxError)) throw error;
    return refuse("malformed", `the replay was written wrongly: ${error.message}`);
  }
}
