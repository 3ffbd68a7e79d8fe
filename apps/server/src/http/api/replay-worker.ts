import { serialize } from "node:v8";
import { parentPort } from "node:worker_threads";
import { decodeReplay, encodeText, verifyBytes } from "@shadowdrop/replay";
import { type RunTerms, verifyRun } from "../../challenges/verify-run";

export type ReplayJob = { readonly bytes: Uint8Array } & (
  | { readonly task: "verify" | "text" }
  | { readonly task: "run"; readonly terms: RunTerms | null }
);

/** JSON, except for a run's verdict, which holds bytes and so is serialised by V8. */
function run(job: ReplayJob): Uint8Array {
  const { task, bytes } = job;
  if (task === "run") return serialize(verifyRun(bytes, job.terms));
  if (task === "verify") return new TextEncoder().encode(JSON.stringify(verifyBytes(bytes)));
  const decoded = decodeReplay(bytes);
  if (!decoded.ok) throw new Error(decoded.error.message);
  return new TextEncoder().encode(encodeText(decoded.replay));
}

parentPort?.on("message", (job: ReplayJob) => parentPort?.postMessage(run(job)));
