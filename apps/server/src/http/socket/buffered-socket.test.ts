import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import WebSocket, { WebSocketServer } from "ws";
import { BufferedSocket, Outbox } from "./buffered-socket";

test("frames arrive in order, those before a close and no others", async () => {
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  onTestFinished(() => server.close());
  await once(server, "listening");
  const client = new WebSocket(`ws://127.0.0.1:${server.address().port}`);
  const heard = [];
  client.on("message", (data, isBinary) => heard.push(isBinary ? new Uint8Array(data) : data.toString()));
  const [socket] = await once(server, "connection");

  const buffered = new BufferedSocket(socket, new Outbox(), () => undefined);
  const frames = [0, 70_000, 2].flatMap((length) => [
    Uint8Array.from({ length }, (_, index) => index + length),
    "é".repeat(length),
  ]);
  for (const frame of frames) buffered.send(frame);
  buffered.close();
  buffered.send(Uint8Array.of(9));

  expect((await once(client, "close"))[0]).toBe(1005);
  expect(heard).toEqual(frames);
});
