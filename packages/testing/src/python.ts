import { spawnSync } from "node:child_process";

export const NO_PYTHON = "NOT FOUND: Python 3 with websockets. On Debian: apt install python3-websockets";

/** One that has the `websockets` library. Debian's is tried by its path, since another may come first on PATH. */
export function findPython(): string | undefined {
  return ["/usr/bin/python3", "python3", "python"].find(
    (program) => spawnSync(program, ["-c", "import websockets"]).status === 0,
  );
}
