import { parentPort } from "node:worker_threads";
import { decodeReplay, encodeText, verifyBytes } from "@shadowdrop/replay";

export interface ReplayJob {
  readonly task: "verify" | "text";
  readonly bytes: Uint8Array;
}

function run({ task, bytes }: ReplayJob): Uint8Array {
  if (task === "verify") return new TextEncoder().encode(JSON.stringify(verifyBytes(bytes)));
  const decoded = decodeReplay(bytes);
  if (!decoded.ok) throw new Error(decoded.error.message);
  return new TextEncoder().encode(encodeText(decoded.replay));
}

parentPort?.on("message", (job: ReplayJob) => parentPort?.postMessage(run(job)));
