import type { Chunk, LogStore, Snapshot, StoredLog } from "@shadowdrop/relay";
import { Batcher } from "../batcher";
import { Outage } from "../outage";
import { Timing } from "../timing";
import { type Argument, KEY_PREFIX, type RedisConnection } from "./redis";
import { APPEND, CLAIM, COMPACT, CREATE, DISOWN, EXPIRE, OWNER } from "./redis-log-scripts";

const COMMIT_EVERY_MS = 4;
/** Keeps each script short, and well inside what Lua can unpack. */
const LOGS_IN_A_SCRIPT = 500;
/** Its visitors usually load a log again sooner. The wait keeps one that fails at once from spinning. */
const ADOPT_AFTER_MS = 2000;

/** The node that a log writes for. */
export interface LogWriter {
  /** Null while it has no lease. */
  readonly id: string | null;
  now(): number;
}

export class OwnedElsewhere extends Outage {
  constructor(readonly owner: string) {
    super(new Error(`Node ${owner} owns the log`));
  }
}

interface Append {
  readonly args: readonly Argument[];
  resolve(): void;
  reject(error: unknown): void;
}

type StreamEntry = [id: Buffer, fields: [name: Buffer, first: Buffer, name: Buffer, bytes: Buffer]];

function argumentsOf({ first, last, bytes }: Chunk): Argument[] {
  return [first, last, Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)];
}

function* slicesOf<Item>(items: readonly Item[]): Generator<Item[]> {
  for (let i = 0; i < items.length; i += LOGS_IN_A_SCRIPT) yield items.slice(i, i + LOGS_IN_A_SCRIPT);
}

/** Stores a whole log in one step. False, changing nothing, if the key is taken. */
export async function putLog(redis: RedisConnection, key: string, log: StoredLog, storedAt: number): Promise<boolean> {
  const args = [key, storedAt, log.snapshot, log.chunks.flatMap(argumentsOf)];
  return (await redis.run(CREATE, args.flat())) === 1;
}

/**
 * Logs in Redis Streams. Loading a log claims it with a new epoch, and Redis checks that claim in the script
 * that writes, so an owner that has been replaced cannot write, whatever it believes.
 */
export class RedisLog implements LogStore {
  commits = 0;
  readonly commitTime = new Timing();
  private readonly claims = new Map<string, string>();
  private readonly appends = new Batcher<Append>(COMMIT_EVERY_MS, (appends) => {
    for (const slice of slicesOf(appends)) void this.commit(slice);
  });
  private epoch = 0;

  constructor(
    private readonly redis: RedisConnection,
    private readonly node: LogWriter,
  ) {}

  create(key: string, { text }: Snapshot): Promise<boolean> {
    return putLog(this.redis, key, { snapshot: text, chunks: [] }, this.node.now());
  }

  /** Rejects with `OwnedElsewhere` if another node runs the log. */
  async load(key: string): Promise<StoredLog | null> {
    const { id } = this.node;
    const claim = `${id}:${++this.epoch}`;
    const reply = await this.redis.run<[Buffer, StreamEntry[]] | Buffer | null>(CLAIM, [key, id ?? "", claim]);
    if (reply === null) return null;
    if (!Array.isArray(reply)) throw new OwnedElsewhere(String(reply));
    if (this.node.id !== id) throw new Outage(new Error("The lease ended while the log was loading"));
    this.claims.set(key, claim);
    const chunks = reply[1].map(([last, [, first, , bytes]]) => ({
      first: Number(String(first)),
      last: Number.parseInt(String(last), 10),
      bytes,
    }));
    return { snapshot: String(reply[0]), chunks };
  }

  append(key: string, chunk: Chunk): Promise<void> {
    const args = [key, this.claims.get(key) ?? "", ...argumentsOf(chunk)];
    return new Promise((resolve, reject) => this.appends.add({ args, resolve, reject }));
  }

  async compact(key: string, { position, text }: Snapshot): Promise<void> {
    const claim = this.claims.get(key) ?? "";
    await this.redis.run(COMPACT, [key, claim, this.node.now(), text, position + 1]);
  }

  unfinished(): Promise<string[]> {
    return this.redis.smembers(`${KEY_PREFIX}unfinished`);
  }

  /** A log that any node owns is in use. */
  async expire(before: number, inUse: (key: string) => boolean): Promise<void> {
    const stale = await this.redis.zrangebyscore(`${KEY_PREFIX}stored`, "-inf", `(${before}`);
    for (const keys of slicesOf(stale.filter((key) => !inUse(key)))) await this.redis.run(EXPIRE, [before, ...keys]);
  }

  /** The node that runs a log, if any does. */
  async ownerOf(key: string): Promise<string | null> {
    return (await this.redis.run<Buffer | null>(OWNER, [key]))?.toString() ?? null;
  }

  /** Lets any node claim a log that has left this one's memory. */
  async disown(key: string): Promise<void> {
    const claim = this.claims.get(key) ?? "";
    this.claims.delete(key);
    await this.redis.run(DISOWN, [key, claim, this.node.now() + ADOPT_AFTER_MS]);
  }

  private async commit(appends: readonly Append[]): Promise<void> {
    try {
      const stop = this.commitTime.start();
      const args = appends.flatMap((append) => append.args);
      const answers = await this.redis.run<(1 | Buffer)[]>(APPEND, args);
      stop?.();
      this.commits++;
      for (const [index, { resolve, reject }] of appends.entries()) {
        if (answers[index] === 1) resolve();
        else reject(new Outage(new Error(String(answers[index]))));
      }
    } catch (error) {
      for (const { reject } of appends) reject(error);
    }
  }
}
