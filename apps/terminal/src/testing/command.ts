import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { scratchFolder } from "@shadowdrop/testing/scratch";
import { expect, onTestFinished, vi } from "vitest";

const CLI = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));

/** An environment in which identities are kept in that folder, on any system. */
const homeAt = (folder) => ({ HOME: folder, XDG_DATA_HOME: folder, LOCALAPPDATA: folder });

/** Starts the built command with pipes for its input and output, and `home` as its home and working folder. */
export function startPiped(commandArguments, home = scratchFolder()) {
  const child = spawn(process.execPath, [CLI, ...commandArguments], {
    cwd: home,
    env: { ...process.env, ...homeAt(home) },
  });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    child[name].setEncoding("utf8").on("data", (text) => {
      output[name] += text;
    });
  }
  const finished = once(child, "close").then(([status]) => ({ status, ...output }));
  const kill = (signal) => {
    child.kill(signal);
    return finished;
  };
  onTestFinished(() => kill());
  const prints = async (pattern, name = "stdout") => {
    await vi.waitFor(() => expect(output[name], output.stderr).toMatch(pattern), { timeout: 60_000, interval: 20 });
    return output[name].match(pattern);
  };
  return { finished, kill, prints };
}

export const runPiped = (...commandArguments) => startPiped(commandArguments).finished;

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
      env: { PATH: process.env.PATH, LANG: "C.UTF-8", ...homeAt(cwd), ...env },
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
