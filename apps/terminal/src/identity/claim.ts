import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    // If it runs but is another user's, the id has been used again.
    return false;
  }
}

/**
 * Claims a file until this process ends, or returns the id of the process that has it. Each leaves its mark before it
 * looks for others', so two cannot both succeed. A lock that lapses with time would not do: a terminal that was killed in
 * a round must be itself again at once.
 */
export function claim(file: string): number | null {
  const [folder, prefix] = [dirname(file), `${basename(file)}.used-by-`];
  const unmark = (pid: number): void => rmSync(join(folder, prefix + pid), { force: true });
  writeFileSync(join(folder, prefix + process.pid), "", { mode: 0o600 });
  const marks = readdirSync(folder).filter((name) => name.startsWith(prefix));
  for (const pid of marks.map((name) => Number(name.slice(prefix.length)))) {
    if (pid === process.pid) continue;
    if (isRunning(pid)) {
      unmark(process.pid);
      return pid;
    }
    unmark(pid);
  }
  process.on("exit", () => unmark(process.pid));
  return null;
}
