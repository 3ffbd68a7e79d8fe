import { execFile, execFileSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { scratchFolder } from "@shadowdrop/testing/scratch";
import { expect, onTestFinished, vi } from "vitest";

const CLI = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));

/** Runs the built command with pipes for its input and output. */
export function runPiped(...commandArguments) {
  return new Promise((resolve) => {
    const child = execFile(process.execPath, [CLI, ...commandArguments], (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    );
    onTestFinished(() => child.kill());
  });
}

// Afterwards it prints the exit status, and whether the terminal's modes are as they were.
const WRAPPER = `before=$(stty -g); sh -c 'echo $$ >pid; exec "$@"' sh "$@"; status=$?
[ "$before" = "$(stty -g)" ] && echo "status $status, modes restored"; read line`;

/** Runs the built command in a real terminal: an 80 by 24 pane of a tmux server of its own. */
export function runInTerminal(commandArguments, env = {}) {
  const cwd = scratchFolder();
  const tmux = (...words) =>
    execFileSync("tmux", ["-u", "-f", "/dev/null", "-S", join(cwd, "tmux"), ...words], {
      cwd,
      encoding: "utf8",
      env: { PATH: process.env.PATH, LANG: "C.UTF-8", ...env },
    });
  tmux(
    "new-session",
    "-d",
    "-x",
    "80",
    "-y",
    "24",
    "sh",
    "-c",
    WRAPPER,
    "sh",
    process.execPath,
    CLI,
    ...commandArguments,
  );
  onTestFinished(() => void tmux("kill-server"));
  const screen = (...flags) => tmux("capture-pane", "-p", ...flags);
  return {
    screen,
    press: (...keys) => tmux("send-keys", ...keys),
    resize: (columns, rows) => tmux("resize-window", "-x", `${columns}`, "-y", `${rows}`),
    signal: (name) => execFileSync("sh", ["-c", `kill -${name} $(cat pid)`], { cwd }),
    modes: () => tmux("display", "-p", "alternate #{alternate_on} cursor #{cursor_flag} wrap #{wrap_flag}").trim(),
    shows: (expected) => vi.waitFor(() => expect(screen()).toMatch(expected), { timeout: 60_000, interval: 100 }),
  };
}
