import { once } from "node:events";
import { createServer, get } from "node:http";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { EventStream } from "./event-stream";

test("once a reader's buffers are full it gets only the latest boards, before the result, and every other message", async () => {
  const server = createServer().listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  const answered = once(get({ host: "127.0.0.1", port: server.address().port, agent: false }), "response");
  const [, response] = await once(server, "request");
  const stream = new EventStream(response, () => () => undefined);
  const send = (message) => stream.send(JSON.stringify(message));

  let written = 0;
  while (!stream.isBehind) send({ type: "boards", now: written++, padding: "x".repeat(1000) });
  for (let now = 1; now <= 1000; now++) send({ type: "boards", now: -now });
  send({ type: "log" });
  send({ type: "result" });
  stream.close();

  const events = (await text((await answered)[0])).trim().split("\n\n");
  expect(events.slice(written).map((event) => JSON.parse(event.replace("data: ", "")))).toEqual([
    { type: "log" },
    { type: "boards", now: -1000 },
    { type: "result" },
  ]);
});
