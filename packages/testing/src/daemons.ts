import { type ChildProcess, execFileSync, type SpawnOptions, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { Redis } from "ioredis";
import pg from "pg";

export const PASSWORD = "hunter2-secret";

/** Debian keeps PostgreSQL's programs, and nginx, off an ordinary user's PATH. */
export function findProgram(name: string): string | undefined {
  const versions = existsSync("/usr/lib/postgresql") ? readdirSync("/usr/lib/postgresql").sort().reverse() : [];
  const folders = [
    ...(process.env.PATH ?? "").split(delimiter),
    "/usr/sbin",
    ...versions.map((version) => `/usr/lib/postgresql/${version}/bin`),
  ];
  return folders.map((folder) => join(folder, name)).find(existsSync);
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** A real server on a loopback port, with a temporary folder. After `stop`, `start` brings it back on both. */
export class Daemon {
  folder = mkdtempSync(join(tmpdir(), "shadowdrop-"));
  port = 0;
  child: ChildProcess | null = null;
  stopSignal: NodeJS.Signals = "SIGKILL";

  /** Resolves once the program has printed something that matches `ready`. */
  async run(program: string, args: string[], ready: RegExp, options: SpawnOptions = {}): Promise<this> {
    const child = spawn(findProgram(program) ?? program, args, { cwd: this.folder, ...options });
    this.child = child;
    let output = "";
    await new Promise<void>((resolve, reject) => {
      for (const stream of [child.stdout, child.stderr]) {
        stream?.on("data", (data) => {
          output += data;
          if (ready.test(output)) resolve();
        });
      }
      child.on("error", reject).on("close", () => reject(new Error(`${program} exited:\n${output}`)));
    });
    return this;
  }

  get isRunning() {
    return this.child !== null && this.child.exitCode === null && this.child.signalCode === null;
  }

  /** A crash, not a clean shutdown. */
  async stop() {
    if (!this.child || !this.isRunning) return;
    this.child.kill(this.stopSignal);
    await once(this.child, "exit");
  }

  async dispose() {
    await this.stop();
    rmSync(this.folder, { recursive: true, force: true });
  }
}

export class RedisDaemon extends Daemon {
  get url() {
    return `redis://:${PASSWORD}@127.0.0.1:${this.port}`;
  }

  /** With the persistence that docs/cluster.md asks for, unless `extra` arguments say otherwise. */
  async start(...extra: string[]) {
    this.port ||= await freePort();
    const settings = {
      port: this.port,
      bind: "127.0.0.1",
      requirepass: PASSWORD,
      appendonly: "yes",
      appendfsync: "always",
      save: "",
    };
    const args = Object.entries(settings).flatMap(([name, value]) => [`--${name}`, `${value}`]);
    return this.run("redis-server", [...args, ...extra], /Ready to accept/);
  }

  async call(...command: [name: string, ...args: string[]]) {
    const redis = new Redis(this.url, { protocol: 2 });
    return redis.call(...command).finally(() => redis.disconnect());
  }
}

export class PostgresDaemon extends Daemon {
  /** Unlike SIGKILL, this takes its children with it. */
  override stopSignal: NodeJS.Signals = "SIGQUIT";
  databases = 0;

  urlOf(database: string) {
    return `postgres://shadowdrop:${PASSWORD}@127.0.0.1:${this.port}/${database}`;
  }

  async start(...extra: string[]) {
    // PostgreSQL refuses to run as root.
    const idOf = (flag: string) => Number(execFileSync("id", [flag, "nobody"]));
    const user: { uid?: number; gid?: number } = process.getuid?.() === 0 ? { uid: idOf("-u"), gid: idOf("-g") } : {};
    if (!this.port) {
      if (user.uid && user.gid) chownSync(this.folder, user.uid, user.gid);
      writeFileSync(join(this.folder, "password"), PASSWORD, { mode: 0o644 });
      const args = "-D data -U shadowdrop --pwfile password --auth scram-sha-256 -E UTF8 --no-locale --no-sync";
      execFileSync(findProgram("initdb") ?? "initdb", args.split(" "), { cwd: this.folder, ...user });
      this.port = await freePort();
    }
    const args = ["-D", "data", "-h", "127.0.0.1", "-p", `${this.port}`, "-k", "", "-F", ...extra];
    return this.run("postgres", args, /ready to accept connections/, user);
  }

  async query(url: string, text: string) {
    const client = new pg.Client(url);
    await client.connect();
    return (await client.query(text).finally(() => client.end())).rows;
  }

  /** Resolves to the URL of an empty database. */
  async createDatabase(options = "") {
    const name = `test${++this.databases}`;
    await this.query(this.urlOf("postgres"), `CREATE DATABASE ${name} ${options}`);
    return this.urlOf(name);
  }
}
