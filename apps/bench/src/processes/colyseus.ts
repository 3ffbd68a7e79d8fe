import { createServer } from "node:http";
import { createRequire } from "node:module";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { type Client, Room, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import type { Seat } from "@shadowdrop/engine";
import {
  acceptBatch,
  arrival,
  createRoomState,
  type Dice,
  decide,
  decodeClientMessage,
  dueEvent,
  type Entry,
  encodeEntry,
  encodeRelayMessage,
  entriesFrame,
  type Frame,
  type Request,
  type RoomEvent,
  reduceRoom,
} from "@shadowdrop/protocol";
import { RELAY_LIMITS } from "@shadowdrop/relay";
import { Batcher } from "../../../server/src/storage/batcher";
import { offer } from "../child";

const [BYTES, TEXT] = [0, 1];

interface Write {
  readonly room: MatchRoom;
  readonly position: number;
  readonly bytes: Uint8Array;
  /** Null for an event, which both hear of at once. */
  readonly seat: Seat | null;
}

let dice: Dice;
let writes: Batcher<Write>;

/**
 * What a team would build on Colyseus: our room reducer, raw bytes, and no state or timer of Colyseus's own. It does
 * less than the relay, since it has no backfill, lateness, snapshots, replays or ratings. A refusal ends the process.
 */
class MatchRoom extends Room {
  override maxClients = 2;
  private room = createRoomState("AAAAAA", Date.now());
  /** For each seat, the committed entries that it has not been sent. */
  private readonly untold: Uint8Array[][] = [[], []];

  override onCreate(): void {
    this.patchRate = 0;
    this.onMessage<Buffer>(BYTES, (client, bytes) => this.hear(client, bytes));
    this.onMessage<Buffer>(TEXT, (client, bytes) => this.hear(client, bytes.toString()));
  }

  override onJoin(client: Client): void {
    this.log(arrival(this.room, { id: client.sessionId, name: "Guest" }, this.maxClients) ?? []);
    this.request(client, { type: "sit" });
  }

  /** As on the relay, a player's own batches ride on the next frame. */
  committed({ position, bytes, seat }: Write): void {
    this.untold.forEach((untold, each) => {
      untold.push(bytes);
      const client = this.clients[each];
      if (!client || each === seat) return;
      client.sendBytes(BYTES, entriesFrame(position + 1 - untold.length, Buffer.concat(untold)));
      untold.length = 0;
    });
  }

  private hear(client: Client, frame: Frame): void {
    const message = decodeClientMessage(frame);
    const now = Date.now();
    if (message.type === "ping") {
      client.sendBytes(BYTES, encodeRelayMessage({ type: "pong", id: message.id, now, clock: null }) as Uint8Array);
    } else if (message.type === "request") {
      this.request(client, message.request);
    } else if (message.type === "batch") {
      const accepted = acceptBatch(this.room, client === this.clients[0] ? 0 : 1, message, now);
      if (!accepted) return;
      if ("code" in accepted) throw new Error(accepted.message);
      this.append(accepted.entry, accepted.room);
      if (accepted.room.round?.play.boards.some((board) => board.piece === null)) this.log([]);
    }
  }

  private request({ sessionId: member }: Client, request: Request): void {
    const decision = decide(
      { room: this.room, member, controller: { tab: member, page: member }, now: Date.now() },
      request,
    );
    if (typeof decision === "string") throw new Error(decision);
    this.log(decision);
  }

  private log(events: readonly RoomEvent[]): void {
    const moment = { now: Date.now(), dice, excused: false };
    for (const event of events) this.append({ ...event, at: moment.now });
    for (let due = dueEvent(this.room, moment); due; due = dueEvent(this.room, moment))
      this.append({ ...due, at: moment.now });
  }

  private append(entry: Entry, after = reduceRoom(this.room, entry)): void {
    this.room = after;
    const seat = entry.type === "batch" ? entry.seat : null;
    writes.add({ room: this, position: after.position, bytes: encodeEntry(entry), seat });
  }
}

/** The relay's SQLite, durability and pace of commits. The table has no index, so a commit only appends to it. */
function openLog(dataDir: string): Batcher<Write> {
  const { DatabaseSync }: typeof import("@photostructure/sqlite") = createRequire(import.meta.url)(
    "@photostructure/sqlite",
  );
  const sqlite = new DatabaseSync(join(dataDir, "colyseus.sqlite"));
  sqlite.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; CREATE TABLE entries (room, position, bytes)");
  const insert = sqlite.prepare("INSERT INTO entries VALUES (?, ?, ?)");
  return new Batcher(RELAY_LIMITS.commitEveryMs, (group) => {
    sqlite.exec("BEGIN");
    for (const { room, position, bytes } of group) insert.run(room.roomId, position, bytes);
    sqlite.exec("COMMIT");
    for (const write of group) write.room.committed(write);
  });
}

async function listen({ dataDir, seeds }: { dataDir: string; seeds: readonly number[] }): Promise<number> {
  let dealt = 0;
  dice = { seed: () => seeds[dealt++ % seeds.length] as number, id: () => crypto.randomUUID().slice(-12) };
  writes = openLog(dataDir);
  const http = createServer();
  const transport = new WebSocketTransport({ server: http });
  const server = new Server({ transport, greet: false, gracefullyShutdown: false });
  server.define("match", MatchRoom);
  await server.listen(0, "127.0.0.1");
  return (http.address() as AddressInfo).port;
}

export type PeerCalls = { listen: typeof listen };
offer({ listen });
