import {
  createRoomState,
  decodeClientMessage,
  type Entry,
  encodeEntry,
  encodeRelayMessage,
  entriesFrame,
  refusal,
} from "@shadowdrop/protocol";
import { expect, test } from "vitest";
import type { SocketListener } from "./reconnecting-socket";
import { RoomSession } from "./session";

const guest = { id: "ann", name: "Ann" };
const said = (text: string): Entry => ({ type: "said", member: "ann", text, at: 0 });

/** A session whose relay is the test, for frames that the real one does not send at will. */
function scripted() {
  const clock = { now: 0 };
  const sockets: SocketListener[] = [];
  const sent: ReturnType<typeof decodeClientMessage>[] = [];
  const session = new RoomSession({
    connect: (listener) => {
      sockets.push(listener);
      return { send: (frame) => sent.push(decodeClientMessage(frame)), close: () => undefined };
    },
    now: () => clock.now,
    random: () => 0.5,
    snapshot: { room: createRoomState("ABC234", 0), guest, now: 0 },
  });
  const socket = () => sockets.at(-1) as SocketListener;
  const tell = (message: Parameters<typeof encodeRelayMessage>[0]) => socket().received(encodeRelayMessage(message));
  const welcome = () => {
    socket().opened();
    tell({ type: "welcome", guest, position: 0, instance: "a", heartbeatMs: 2000, build: "test" });
  };
  const pass = (ms: number) => {
    for (const end = clock.now + ms; clock.now < end; clock.now += 50) session.advance();
  };
  session.advance();
  return { session, sockets, socket, sent, tell, welcome, pass };
}

test("asks once for backfill when live entries leave a gap, and shows them only after it", () => {
  const { session, socket, sent, welcome } = scripted();
  const give = (first: number, ...texts: string[]) =>
    socket().received(entriesFrame(first, Uint8Array.from(texts.flatMap((text) => [...encodeEntry(said(text))]))));
  const heard: string[] = [];
  session.onEvent((event) => event.type === "said" && heard.push(event.text));
  welcome();
  give(3, "c");
  give(4, "d");
  expect(heard).toEqual([]);
  expect(sent.filter(({ type }) => type === "backfill")).toEqual([{ type: "backfill", position: 0 }]);

  give(1, "a", "b", "c");
  expect(heard).toEqual(["a", "b", "c", "d"]);
});

test("sends a request made while connecting once it is welcomed, and never again after a cut", async () => {
  const { session, socket, sent, welcome, pass } = scripted();
  const answer = session.request({ type: "say", text: "hello" });
  expect(sent).toEqual([]);
  welcome();
  socket().closed();
  pass(1500);
  welcome();

  expect((await answer)?.code).toBe("connectionLost");
  expect(sent.filter(({ type }) => type === "request")).toHaveLength(1);
});

test("ignores a socket that it has given up", () => {
  const { session, sockets, welcome, pass } = scripted();
  welcome();
  pass(11_000);
  expect(sockets).toHaveLength(2);
  sockets[0]?.received(entriesFrame(1, encodeEntry(said("late"))));
  expect(session.view.room?.position).toBe(0);
});

test("stops for good at a final refusal, and says why", async () => {
  const { session, sockets, socket, tell, pass } = scripted();
  socket().opened();
  tell({ type: "refusal", refusal: refusal("removed") });
  pass(20_000);

  expect(sockets).toHaveLength(1);
  expect(session.view).toMatchObject({ connection: "closed", refusal: { code: "removed" } });
  expect((await session.request({ type: "sit" }))?.code).toBe("connectionLost");
});
