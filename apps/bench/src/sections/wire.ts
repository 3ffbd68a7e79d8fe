import type { Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { createRoom, type RoomSession, until } from "@shadowdrop/client";
import { SEATS } from "@shadowdrop/engine";
import { decodeRelayMessage } from "@shadowdrop/protocol";
import WebSocket from "ws";
import { Scope } from "../child";
import { originOf } from "../load/visitor";
import { BOT } from "../recordings";
import { atMost, figure, type Section, sum } from "../report";
import { seatBot } from "../seated-bot";
import { startRelay } from "../trial";

const MATCHES = 4;
const SAMPLE_MS = 50;

/** Real sessions on real sockets. What is sent between rounds is counted, but only the time in them. */
export const wire: Section = ({ quick }) =>
  Scope.run(async (scope) => {
    const seeds = Array.from({ length: 100 }, (_, index) => ({ seed: index + 1 }));
    const { port } = await startRelay(scope, seeds);
    const sockets: Socket[] = [];
    let refusal: string | undefined;
    let framesDown = 0;
    class CountedSocket extends WebSocket {
      constructor(url: string) {
        super(url);
        this.on("upgrade", ({ socket }) => sockets.push(socket));
        this.on("message", (data, isBinary) => {
          framesDown++;
          const message = isBinary ? null : decodeRelayMessage(data.toString());
          if (message && "refusal" in message) refusal ??= message.refusal?.message;
        });
      }
    }

    const sessions: RoomSession[] = [];
    for (let match = 0; match < MATCHES; match++) {
      const link = await createRoom(originOf(port));
      for (const seat of SEATS)
        sessions.push(await seatBot(scope, link, { ...BOT, seed: 2 * match + seat }, CountedSocket));
    }
    await Promise.all(sessions.map((session) => until(session, (view) => view.phase === "playing")));

    const up = (): number => sum(sockets.map((socket) => socket.bytesWritten));
    const down = (): number => sum(sockets.map((socket) => socket.bytesRead));
    const before = { up: up(), down: down(), framesDown, at: performance.now() };
    let playerSeconds = 0;
    for (let at = before.at; at - before.at < (quick ? 8000 : 60_000); at = performance.now()) {
      await sleep(SAMPLE_MS);
      playerSeconds +=
        (sessions.filter(({ view }) => view.phase === "playing").length * (performance.now() - at)) / 1000;
    }
    if (refusal) throw new Error(`Refused: ${refusal}`);
    if (sockets.length > sessions.length) throw new Error("A session lost its socket");
    return [
      atMost(200, figure("From each player", (up() - before.up) / playerSeconds, "B/s")),
      atMost(200, figure("To each player", (down() - before.down) / playerSeconds, "B/s")),
      figure("Frames to each player", (framesDown - before.framesDown) / playerSeconds, "/s"),
    ];
  });
