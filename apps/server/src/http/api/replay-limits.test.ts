import { writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { packAction } from "@shadowdrop/engine";
import { encodeBinary, MAX_REPLAY_BYTES } from "@shadowdrop/replay";
import { scratchFolder } from "@shadowdrop/testing/scratch";
import { expect, onTestFinished, test, vi } from "vitest";
import { BEHIND_PROXY, from, setLimits } from "../../testing/limits";
import { serve } from "../../testing/server";
import { PROCESS_LIMITS } from "../limits/limits";
import { ReplayThread } from "./replay-thread";

/** Declares the most that it may, and sends only `sent` bytes. Resolves to its answer's status and code. */
function upload({ origin }, sent, headers = { "content-length": MAX_REPLAY_BYTES }) {
  const outgoing = request(`${origin}/api/replays/verify`, { method: "POST", headers }).on("error", () => undefined);
  onTestFinished(() => void outgoing.destroy());
  outgoing.flushHeaders();
  outgoing.write(Buffer.alloc(sent));
  return new Promise((resolve) => outgoing.on("response", resolve)).then(async (response) => [
    response.statusCode,
    JSON.parse(Buffer.concat(await response.toArray())).error.code,
  ]);
}

const check = async ({ origin }, body = "{}") =>
  (await fetch(`${origin}/api/replays/verify`, { method: "POST", body, ...from("192.0.2.9") })).status;

test("uploads that declare much and send nothing block nobody, and are dropped", async () => {
  const server = await serve();
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => vi.useRealTimers());
  const stalled = Array.from({ length: 8 }, () => upload(server, 0));
  while (vi.getTimerCount() < stalled.length) await new Promise(setImmediate);
  expect(await check(server)).toBe(200);
  vi.advanceTimersByTime(PROCESS_LIMITS.uploadStallMs);
  expect(await Promise.all(stalled)).toEqual(Array(8).fill([408, "stalled"]));
});

test("when the bytes that have arrived are too many, it is the greediest address that is refused", async () => {
  setLimits(PROCESS_LIMITS, { replayBytes: 1000, uploadStallMs: 600_000 });
  const server = await serve(BEHIND_PROXY);
  const greedy = upload(server, 900);
  let answer = null;
  void greedy.then((each) => {
    answer = each;
  });
  while (!answer) expect(await check(server, " ".repeat(200))).toBe(200);
  expect(answer).toEqual([503, "busy"]);
});

test("an upload of no declared length is refused once it is too long", async () => {
  expect(await upload(await serve(), MAX_REPLAY_BYTES + 1, {})).toEqual([413, "tooLarge"]);
});

test("a stored replay is not given as text that could not be read back", async () => {
  setLimits(PROCESS_LIMITS, { replayWorkMs: 100_000, replayAnswerMs: 100_000, stallMs: 0 });
  const { origin, backend } = await serve();
  const player = { name: "A", actions: Array.from({ length: 400_000 }, (_, ms) => packAction(ms, "slideRight")) };
  const bytes = encodeBinary({ seed: 1, rules: { overflow: "keep", arrival: "instant" }, players: [player, player] });
  vi.spyOn(backend.archive, "replay").mockResolvedValue(bytes);
  const text = await fetch(`${origin}/api/replays/long?form=text`);
  expect([text.status, (await text.json()).error.code]).toEqual([413, "tooLarge"]);
  expect(await (await fetch(`${origin}/api/replays/long`)).arrayBuffer()).toHaveProperty("byteLength", bytes.length);
});

/** A thread that gives each job's bytes back, but never finishes one that says `endless`. */
function echoThread() {
  const script = join(scratchFolder(), "echo.cjs");
  writeFileSync(
    script,
    `const { parentPort } = require("node:worker_threads");
    parentPort.on("message", ({ bytes }) => {
      while (Buffer.from(bytes).toString() === "endless");
      parentPort.postMessage(bytes);
    });`,
  );
  const thread = new ReplayThread(script);
  onTestFinished(() => thread.close());
  return (address, text) => {
    const ticket = thread.ticket(address);
    onTestFinished(() => ticket.abort());
    const answer = thread.run(ticket, { task: "verify", bytes: new TextEncoder().encode(text) });
    return Object.assign(
      answer.then(String, ({ code }) => code),
      { ticket },
    );
  };
}

test("addresses take turns, each with its shortest replay first, and one that is given up is skipped", async () => {
  const run = echoThread();
  const order = [];
  const jobs = ["a first", "a very long", "a gone", "a short", "b honest one"].map((text) => run(text[0], text));
  jobs[2].ticket.abort({ code: "given up" });
  await Promise.all(jobs.map((job) => job.then((text) => order.push(text))));
  expect(order).toEqual(["given up", "a first", "b honest one", "a short", "a very long"]);
});

test("work that outlasts its deadline is ended, and the next replay is checked", async () => {
  const run = echoThread();
  const deadline = new AbortController();
  const timeout = vi.spyOn(AbortSignal, "timeout").mockReturnValueOnce(deadline.signal);
  onTestFinished(() => timeout.mockRestore());
  const jobs = [run("a", "endless"), run("b", "honest")];
  expect(timeout.mock.calls).toEqual([[PROCESS_LIMITS.replayWorkMs]]);
  deadline.abort();
  expect(await Promise.all(jobs)).toEqual(["tooSlow", "honest"]);
});

test("a replay that waits too long for its turn is refused", async () => {
  setLimits(PROCESS_LIMITS, { replayAnswerMs: 1 });
  const run = echoThread();
  void run("a", "endless");
  expect(await run("b", "waiting")).toBe("busy");
});
