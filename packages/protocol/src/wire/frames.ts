import * as must from "@shadowdrop/checks";
import { ByteReader, ByteWriter, MalformedBytes } from "@shadowdrop/engine";
import type { Batch } from "../room/batch";
import type { Entry, LoggedEvent } from "../room/entry";
import type { ClientMessage, Pong, RelayMessage } from "./messages";

/** What a socket carries: JSON text for rare messages, and bytes for those that play depends on. */
export type Frame = string | Uint8Array;

// A binary frame's first byte.
const BATCH = 1;
const PING = 2;
const ENTRIES = 3;
const PONG = 4;

/** An entry starts with this, or else with twice its number of actions plus its seat. */
const EVENT = 0;

/** The same bytes serve the stored log and the wire, and can be laid end to end. */
export function encodeEntry(entry: Entry): Uint8Array {
  must.beText("entry.type", entry.type);
  const writer = new ByteWriter();
  if (entry.type !== "batch")
    return writer
      .varint(EVENT)
      .block(new TextEncoder().encode(JSON.stringify(entry)))
      .finish();
  const { seat, actions } = entry;
  must.beSeat("entry.seat", seat);
  // With none, seat 0's header would be that of an event.
  must.beWhole("entry.actions.length", actions.length, seat === 0 ? 1 : 0);
  return writer
    .varint(actions.length * 2 + seat)
    .actions(actions)
    .finish();
}

function readEntries(reader: ByteReader): Entry[] {
  const entries: Entry[] = [];
  while (reader.remaining > 0) {
    const header = reader.varint();
    if (header === EVENT) entries.push(parseObject(new TextDecoder().decode(reader.block())) as LoggedEvent);
    else entries.push({ type: "batch", seat: header % 2 ? 1 : 0, actions: reader.actions(Math.floor(header / 2)) });
  }
  return entries;
}

/** Reads encoded entries laid end to end, as a log stores them. */
export function decodeEntries(bytes: Uint8Array): Entry[] {
  return readEntries(new ByteReader(bytes));
}

/** The frame for entries that are already encoded, so that the relay encodes each once however many hear of it. */
export function entriesFrame(firstPosition: number, encoded: Uint8Array): Uint8Array {
  must.beWhole("firstPosition", firstPosition, 0);
  return new ByteWriter().byte(ENTRIES).varint(firstPosition).bytes(encoded).finish();
}

export function parseObject(text: string): { readonly type: string } {
  let parsed: { readonly type?: unknown } | null;
  try {
    parsed = JSON.parse(text);
  } catch {
    throw new MalformedBytes("the text is not JSON");
  }
  if (typeof parsed?.type !== "string") throw new MalformedBytes("the JSON is not an object with a type");
  return parsed as { readonly type: string };
}

/** Bytes for a batch or a ping, and JSON text otherwise. Throws a RangeError unless a batch's times increase. */
export function encodeClientMessage(message: ClientMessage): Frame {
  must.beText("message.type", message.type);
  if (message.type === "ping") {
    must.beWhole("message.id", message.id, 0);
    return new ByteWriter().byte(PING).varint(message.id).finish();
  }
  if (message.type !== "batch") return JSON.stringify(message);
  const { round, prevActionId, actions } = message;
  must.beWhole("message.round", round, 0);
  must.beWhole("message.prevActionId", prevActionId, 0);
  must.beList("message.actions", actions);
  const head = new ByteWriter().byte(BATCH).varint(round).varint(prevActionId).varint(actions.length);
  return head.actions(actions, prevActionId - 1).finish();
}

function readBatch(reader: ByteReader): Batch & { readonly type: "batch" } {
  const round = reader.varint();
  const prevActionId = reader.varint();
  return { type: "batch", round, prevActionId, actions: reader.actions(reader.varint(), prevActionId - 1) };
}

export function readClientBytes(bytes: Uint8Array): ClientMessage {
  const reader = new ByteReader(bytes);
  const tag = reader.byte();
  if (tag !== BATCH && tag !== PING) throw new MalformedBytes(`no frame from a client starts with ${tag}`);
  const message: ClientMessage = tag === BATCH ? readBatch(reader) : { type: "ping", id: reader.varint() };
  if (reader.remaining > 0) throw new MalformedBytes("the frame goes on past its end");
  return message;
}

/** Bytes for a pong, and JSON text otherwise. Entries go through `entriesFrame`. */
export function encodeRelayMessage(message: Exclude<RelayMessage, { type: "entries" }>): Frame {
  if (message.type !== "pong") return JSON.stringify(message);
  const { id, now, clock } = message;
  must.beWhole("message.id", id, 0);
  must.beWhole("message.now", now, 0);
  must.beWhole("message.clock.revision", clock?.revision ?? 0, 0);
  must.beWhole("message.clock.remainingMs", clock?.remainingMs ?? 0, 0);
  const writer = new ByteWriter().byte(PONG).varint(id).varint(now);
  if (clock) writer.varint(clock.revision).varint(clock.remainingMs * 2 + Number(clock.running));
  return writer.finish();
}

function readPong(reader: ByteReader): Pong {
  const id = reader.varint();
  const now = reader.varint();
  if (reader.remaining === 0) return { type: "pong", id, now, clock: null };
  const revision = reader.varint();
  const reading = reader.varint();
  return {
    type: "pong",
    id,
    now,
    clock: { revision, remainingMs: Math.floor(reading / 2), running: reading % 2 === 1 },
  };
}

/** A client trusts its relay, so this checks the framing only. Throws `MalformedBytes`. */
export function decodeRelayMessage(frame: Frame): RelayMessage {
  if (typeof frame === "string") return parseObject(frame) as RelayMessage;
  const reader = new ByteReader(frame);
  const tag = reader.byte();
  if (tag === ENTRIES) return { type: "entries", first: reader.varint(), entries: readEntries(reader) };
  if (tag === PONG) return readPong(reader);
  throw new MalformedBytes(`no frame from a relay starts with ${tag}`);
}
