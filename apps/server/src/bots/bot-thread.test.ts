import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "@shadowdrop/testing/scratch";
import { expect, onTestFinished, test, vi } from "vitest";
import { BotThread } from "./bot-thread";

const ECHO_OR_CRASH = `import { parentPort } from "node:worker_threads";
parentPort.on("message", (order) => {
  if (order.level === null) throw new Error("crashed");
  parentPort.postMessage(order);
});`;

test("a thread that dies is reported, and started again with the bots that are still wanted", async () => {
  const script = join(scratchFolder(), "worker.mjs");
  writeFileSync(script, ECHO_OR_CRASH);
  const heard = [];
  const thread = new BotThread(script, {
    connected: ({ code }) => heard.push(code),
    failed: ({ message }) => heard.push(message),
  });
  onTestFinished(() => thread.close());
  thread.order({ code: "leaves", level: 1 });
  thread.order({ code: "stays", level: 2 });
  await vi.waitFor(() => expect(heard).toHaveLength(2), { timeout: 60_000 });
  thread.order({ code: "leaves", level: null });
  await vi.waitFor(() => expect(heard).toEqual(["leaves", "stays", "crashed", "stays"]), { timeout: 60_000 });
});
