import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const CLI = fileURLToPath(new URL("../../../server/dist/cli.js", import.meta.url));

/** The built server in a process of its own, on a free port and a temporary data folder. */
export class TestServer {
  port = 0;
  readonly dataDir = mkdtempSync(join(tmpdir(), "shadowdrop-"));
  private child: ChildProcess | null = null;

  constructor(private readonly env: Record<string, string> = {}) {}

  get url(): string {
    return `http://127.0.0.1:${this.port}`;
  }

  /** After `kill`, this starts it again on the same port and folder. */
  async start(): Promise<this> {
    if (!existsSync(CLI)) throw new Error("The server is not built. Run `npm run setup` first.");
    const child = spawn(process.execPath, [CLI, "--port", `${this.port}`, "--host", "127.0.0.1"], {
      env: { ...process.env, DATA_DIR: this.dataDir, ...this.env },
    });
    this.child = child;
    this.port = await new Promise<number>((resolve, reject) => {
      let output = "";
      const read = (chunk: Buffer): void => {
        output += chunk;
        const port = /http:\/\/127\.0\.0\.1:(\d+)\D/.exec(output)?.[1];
        if (port) resolve(Number(port));
      };
      child.stdout.on("data", read);
      child.stderr.on("data", read);
      child.on("close", (code) => reject(new Error(`The server exited with ${code}:\n${output}`)));
    });
    return this;
  }

  async kill(signal: NodeJS.Signals = "SIGKILL"): Promise<void> {
    const { child } = this;
    if (!child || child.exitCode !== null || child.signalCode !== null) return;
    child.kill(signal);
    await once(child, "exit");
  }

  async dispose(): Promise<void> {
    await this.kill();
    rmSync(this.dataDir, { recursive: true, force: true });
  }
}
