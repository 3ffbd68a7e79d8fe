import { spawn } from "node:child_process";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { BUILT } from "./server";

/** The built command as a process of its own. `prelude` is a shell line that runs first, such as a `ulimit`. */
export function launch(args, env, prelude = "") {
  const command = [process.execPath, join(BUILT, "cli.js"), ...args];
  const child = spawn("sh", ["-c", `${prelude}\nexec "$@"`, "sh", ...command], {
    env: { PATH: process.env.PATH, HOST: "127.0.0.1", PORT: "0", ...env },
  });
  onTestFinished(() => void child.kill("SIGKILL"));
  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"]) {
    child[stream].on("data", (data) => {
      output[stream] += data;
    });
  }
  const exited = new Promise((resolve) => child.on("close", (status) => resolve({ status, ...output })));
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
