import * as must from "@shadowdrop/checks";
import { parseRoomCode, refusalText } from "@shadowdrop/protocol";
import { knockingFirst } from "./knock-first";
import type { SessionOptions } from "./options";
import type { Connect } from "./reconnecting-socket";
import { RoomSession } from "./session";
import type { TournamentSession, TournamentView } from "./tournament-session";
import type { RoomView } from "./view";

/** As much of the standard `WebSocket` as a session needs. The `ws` package has it too. */
export type WebSocketClass = new (
  url: string,
) => {
  binaryType: string;
  readonly readyState: number;
  send(data: never): void;
  close(): void;
  addEventListener(type: "open" | "close" | "error", listener: () => void): void;
  addEventListener(type: "message", listener: (event: { readonly data: unknown }) => void): void;
};

/** The options of a session, less the transport, clock and chance that `openRoom` supplies. */
export interface OpenOptions extends Pick<SessionOptions, "snapshot" | "token" | "memory" | "watchOnly"> {
  /** Needed on Node 20, which has no global one. */
  readonly WebSocket?: WebSocketClass;
}

type AnyView = RoomView | TournamentView;

interface Session<View> {
  readonly view: View;
  subscribe(listener: (view: View) => void): () => void;
  advance(): void;
}

const ADVANCE_EVERY_MS = 20;
const OPEN = 1;

/** The server's address and the room's code in a link such as `http://host:3000/r/ABC234`. Throws if it is not one. */
export function parseRoomLink(link: string): { readonly server: string; readonly code: string } {
  must.beText("link", link);
  const server = /^(https?:\/\/\S+)\/r\//i.exec(link.trim())?.[1];
  const code = parseRoomCode(link);
  if (!server || !code)
    throw new TypeError(`"${link}" is not a room's link, which looks like http://host:3000/r/ABC234`);
  return { server, code };
}

function connectTo(url: string, Socket: WebSocketClass): Connect {
  return (listener) => {
    const socket = new Socket(url);
    socket.binaryType = "arraybuffer";
    socket.addEventListener("open", () => listener.opened());
    socket.addEventListener("close", () => listener.closed());
    socket.addEventListener("error", () => listener.closed());
    socket.addEventListener("message", ({ data }) =>
      listener.received(typeof data === "string" ? data : new Uint8Array(data as ArrayBuffer)),
    );
    return {
      // A socket is closing for a while before it says so, and browsers log an error for what is sent meanwhile.
      send: (frame) => socket.readyState === OPEN && socket.send(frame as never),
      close: () => socket.close(),
    };
  };
}

/** `path` is that of a room or a tournament in the server's API. */
export function connectionTo(server: string, path: string, given: WebSocketClass | undefined): Connect {
  const Socket: WebSocketClass | undefined = given ?? globalThis.WebSocket;
  if (!Socket)
    throw new TypeError('There is no global WebSocket here. Pass the one from "ws" as the WebSocket option.');
  const direct = connectTo(`${server.replace(/^http/i, "ws")}/api/${path}/socket`, Socket);
  return given ? direct : knockingFirst(`${server}/healthz`, direct);
}

/** A session on a real socket and real time, which runs until it is closed. */
export function openRoom(link: string, options: OpenOptions = {}): RoomSession {
  const { server, code } = parseRoomLink(link);
  const connect = connectionTo(server, `rooms/${code}`, options.WebSocket);
  return runSession(
    new RoomSession({ ...options, connect, now: () => performance.now(), date: Date.now, random: Math.random }),
  );
}

/** Advances a session on a timer until it closes. */
export function runSession(session: RoomSession): RoomSession;
export function runSession(session: TournamentSession): TournamentSession;
export function runSession(session: Session<AnyView>): Session<AnyView> {
  const timer = setInterval(() => session.advance(), ADVANCE_EVERY_MS);
  session.subscribe(({ connection, refusal }) => {
    if (connection !== "closed") return;
    clearInterval(timer);
    // A mistake in setting up, which a page that only draws would never show to its author.
    if (refusal?.code === "foreignOrigin") console.error(refusal.message);
  });
  session.advance();
  return session;
}

/** Resolves with the first view that passes `test`, the current one included. Rejects if the session closes first. */
export function until(session: RoomSession, test: (view: RoomView) => unknown): Promise<RoomView>;
export function until(session: TournamentSession, test: (view: TournamentView) => unknown): Promise<TournamentView>;
export function until<View extends AnyView>(session: Session<View>, test: (view: View) => unknown): Promise<View> {
  return new Promise((resolve, reject) => {
    must.beFunction("test", test);
    const check = (view: View): void => {
      if (test(view)) resolve(view);
      else if (view.connection === "closed")
        reject(new Error(view.refusal ? refusalText(view.refusal) : "The session was closed."));
      else return;
      unsubscribe();
    };
    const unsubscribe = session.subscribe(check);
    check(session.view);
  });
}
