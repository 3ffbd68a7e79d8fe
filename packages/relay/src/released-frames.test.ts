import { readFileSync } from "node:fs";
import {
  decodeClientMessage,
  decodeRelayMessage,
  encodeClientMessage,
  encodeEntry,
  encodeRelayMessage,
  entriesFrame,
} from "@shadowdrop/protocol";
import { expect, test } from "vitest";
import { Gate, RELAY_LIMITS, Relay } from ".";

/** An evening on the first release's relay: each frame with its time, who it was from or to, and what its bytes meant. */
const RECORDED = readFileSync(new URL("../fixtures/version-1-frames.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

const frameOf = ({ text, hex }) => text ?? new Uint8Array(Buffer.from(hex, "hex"));

test("released binary frames mean what they did, and are written byte for byte as they were", () => {
  const binary = RECORDED.filter(({ message }) => message);
  expect(new Set(binary.map(({ message }) => message.type))).toEqual(new Set(["batch", "ping", "entries", "pong"]));
  for (const { from, hex, message } of binary) {
    const frame = frameOf({ hex });
    expect(from ? decodeClientMessage(frame) : decodeRelayMessage(frame)).toEqual(message);
    const written =
      message.type === "entries"
        ? entriesFrame(message.first, Buffer.concat(message.entries.map(encodeEntry)))
        : (from ? encodeClientMessage : encodeRelayMessage)(message);
    expect(written).toEqual(frame);
  }
});

/** A later relay may log more events, which moves these. */
const POSITIONS = ["position", "epoch", "revision"];

/** Whether `now` has all that `released` had. Its lists may have more between the items, and its objects more fields. */
function covers(now, released) {
  if (typeof released !== "object" || released === null) return now === released;
  if (Array.isArray(released)) return Array.isArray(now) && firstMissing(now, released) === undefined;
  const skipped = "kind" in released && "text" in released ? ["id"] : POSITIONS;
  return Object.keys(released).every((key) => skipped.includes(key) || covers(now?.[key], released[key]));
}

function firstMissing(now, released) {
  let next = 0;
  return released.find((item) => {
    next = now.findIndex((each, index) => index >= next && covers(each, item)) + 1;
    return next === 0;
  });
}

/** However they were cut into frames. */
const itemsIn = (frames) => frames.map(decodeRelayMessage).flatMap((message) => message.entries ?? message);

test("sent what the released clients sent, the relay tells them all that they were told, in order", async () => {
  let now = RECORDED[0].at;
  let snapshot = "";
  const stored = async () => true;
  const report = (error) => expect.fail(error);
  const relay = new Relay({
    now: () => now,
    dateOf: (time) => time,
    random: () => 1,
    log: {
      create: async (_key, { text }) => {
        snapshot = text;
        return true;
      },
      load: async () => ({ snapshot, chunks: [] }),
      append: stored,
      compact: stored,
    },
    archive: { storeRound: stored, storeMatch: stored, storeGuest: stored },
    defer: (work) => work(),
    beforeCommit: (work) => work(),
    report,
    heartbeatMs: 2000,
    build: "b",
  });
  const code = await relay.create({ host: null, sit: false, public: false });
  const clients = new Map();
  const clientOf = (name) => {
    const told = [];
    const identify = async () => ({ code, guest: { id: name.toLowerCase(), name } });
    const socket = { send: (frame) => told.push(frame), close: () => undefined };
    return { told, gate: new Gate({ socket, rooms: relay, now: () => now, identify, report }) };
  };

  for (const line of RECORDED) {
    while (now < line.at) {
      now += RELAY_LIMITS.tickMs;
      relay.tick();
      await new Promise(setImmediate);
    }
    if (!line.from) continue;
    if (!clients.has(line.from)) clients.set(line.from, clientOf(line.from));
    clients.get(line.from).gate.receive(frameOf(line));
    await new Promise(setImmediate);
  }

  for (const [name, { told }] of clients) {
    const released = itemsIn(RECORDED.filter(({ to }) => to === name).map(frameOf));
    expect(released).not.toEqual([]);
    expect(firstMissing(itemsIn(told), released), `what ${name} is no longer told`).toBeUndefined();
  }
});
