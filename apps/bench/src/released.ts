import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Skipped } from "./report";

/** Version 0.1.0. */
const COMMIT = "3c5e5da4cbc5db057fbf7bf80014f7330f30fe90";

export const THIS_CHECKOUT = fileURLToPath(new URL("../../..", import.meta.url));

let built: string | undefined;

/** A checkout of the release that this one is held against, with its server built. It lasts for the run. */
export function releasedCheckout(): string {
  if (built) return built;
  const folder = mkdtempSync(join(tmpdir(), "shadowdrop-released-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  const run = (command: string, ...words: string[]): boolean =>
    spawnSync(command, words, { cwd: folder, stdio: ["ignore", "ignore", 2] }).status === 0;
  if (
    !run("git", "clone", "--quiet", "--no-checkout", THIS_CHECKOUT, ".") ||
    !run("git", "checkout", "--quiet", COMMIT)
  )
    throw new Skipped(`It needs git, and a clone with the history back to ${COMMIT}`);
  if (!run(process.execPath, "workspace.mjs", "server")) throw new Error("The released version did not build");
  built = folder;
  return built;
}
