import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { BUILT, spawnCommand } from "./command";

/** The built server in a process of its own, on a free port and a temporary data folder. */
export class TestServer {
  port = 0;
  readonly dataDir = mkdtempSync(join(tmpdir(), "shadowdrop-"));
  private command = null;

  constructor(private readonly env: Record<string, string> = {}) {}

  get url(): string {
    return `http://127.0.0.1:${this.port}`;
  }

  /** After `kill`, this starts it again on the same port and folder, perhaps with other settings or from another build. */
  async start({ env = {}, built = BUILT } = {}): Promise<this> {
    // A service worker would come between a browser test and the requests that it counts or intercepts.
    const settings = { DATA_DIR: this.dataDir, OFFLINE_COPY: "false", ...this.env, ...env };
    this.command = spawnCommand([], { ...settings, HOST: "127.0.0.1", PORT: `${this.port}` }, "", BUILT, built);
    this.port = Number(new URL(await this.command.serving()).port);
    return this;
  }

  async kill(signal: NodeJS.Signals = "SIGKILL"): Promise<void> {
    this.command?.child.kill(signal);
    await this.command?.exited;
  }

  async dispose(): Promise<void> {
    await this.kill();
    rmSync(this.dataDir, { recursive: true, force: true });
  }
}
