import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const BUILT = fileURLToPath(new URL("../../../apps/server/dist", import.meta.url));

/**
 * The built `shadowdrop` command as a process. `prelude` is a shell line that runs first, such as a `ulimit`.
 * It runs outside the checkout's root, whose `.env` may name someone's real data.
 */
export function spawnCommand(args, env, prelude = "", cwd = BUILT, built = BUILT) {
  const cli = join(built, "cli.js");
  if (!existsSync(cli)) throw new Error("The server is not built. Run `npm run setup` first.");
  const shell = prelude ? ["sh", "-c", `${prelude}\nexec "$@"`, "sh"] : [];
  const [program, ...words] = [...shell, process.execPath, cli, ...args];
  const child = spawn(program, words, { cwd, env: { PATH: process.env.PATH, HOST: "127.0.0.1", PORT: "0", ...env } });
  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"]) {
    child[stream].on("data", (data) => {
      output[stream] += data;
    });
  }
  const exited = new Promise((resolve) => child.on("close", (status) => resolve({ status, ...output })));
  /** Resolves to its origin. */
  const serving = () =>
    new Promise((resolve, reject) => {
      child.stdout.on("data", () => {
        const origin = /http:\/\/\S+:\d+/.exec(output.stdout)?.[0];
        if (origin) resolve(origin);
      });
      exited.then(({ stderr }) => reject(new Error(stderr)));
    });
  return { child, output, exited, serving };
}

/** `spawnCommand`, for no longer than the test. */
export function launch(args, env, prelude = "", cwd = BUILT) {
  const command = spawnCommand(args, env, prelude, cwd);
  onTestFinished(async () => {
    if (command.child.kill("SIGKILL")) await once(command.child, "exit");
  });
  return command;
}
