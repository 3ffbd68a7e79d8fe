import type { RoomState } from "@shadowdrop/protocol";
import type { Chunk, RoomLog, StoredRoom } from "@shadowdrop/relay";
import { Batcher } from "../batcher";
import { Outage } from "../outage";
import { type Argument, KEY_PREFIX, type RedisConnection } from "./redis";
import { APPEND, CLAIM, COMPACT, CREATE, DISOWN, EXPIRE, OWNER } from "./redis-log-scripts";

const COMMIT_EVERY_MS = 4;
/** Keeps each script short, and well inside what Lua can unpack. */
const ROOMS_IN_A_SCRIPT = 500;
/** Its players usually load a room again sooner. The wait keeps one that fails at once from spinning. */
const ADOPT_AFTER_MS = 2000;

/** The node that a log writes for. */
export interface LogWriter {
  /** Null while it has no lease. */
  readonly id: string | null;
  now(): number;
}

export class OwnedElsewhere extends Outage {
  constructor(readonly owner: string) {
    super(new Error(`Node ${owner} owns the room`));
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
  for (let i = 0; i < items.length; i += ROOMS_IN_A_SCRIPT) yield items.slice(i, i + ROOMS_IN_A_SCRIPT);
}

/** Stores a whole room in one step. False, changing nothing, if the code is taken. */
export async function putRoom(redis: RedisConnection, room: StoredRoom, storedAt: number): Promise<boolean> {
  const { snapshot, chunks } = room;
  const args = [snapshot.code, storedAt, JSON.stringify(snapshot), chunks.flatMap(argumentsOf)];
  return (await redis.run(CREATE, args.flat())) === 1;
}

/**
 * Room logs in Redis Streams. Loading a room claims it with a new epoch, and Redis checks that claim in the script
 * that writes, so an owner that has been replaced cannot write, whatever it believes.
 */
export class RedisLog implements RoomLog {
  commits = 0;
  private readonly claims = new Map<string, string>();
  private readonly appends = new Batcher<Append>(COMMIT_EVERY_MS, (appends) => {
    for (const slice of slicesOf(appends)) void this.commit(slice);
  });
  private epoch = 0;

  constructor(
    private readonly redis: RedisConnection,
    private readonly node: LogWriter,
  ) {}

  create(snapshot: RoomState): Promise<boolean> {
    return putRoom(this.redis, { snapshot, chunks: [] }, this.node.now());
  }

  /** Rejects with `OwnedElsewhere` if another node runs the room. */
  async load(code: string): Promise<StoredRoom | null> {
    const { id } = this.node;
    const claim = `${id}:${++this.epoch}`;
    const reply = await this.redis.run<[Buffer, StreamEntry[]] | Buffer | null>(CLAIM, [code, id ?? "", claim]);
    if (reply === null) return null;
    if (!Array.isArray(reply)) throw new OwnedElsewhere(String(reply));
    if (this.node.id !== id) throw new Outage(new Error("The lease ended while the room was loading"));
    this.claims.set(code, claim);
    const chunks = reply[1].map(([last, [, first, , bytes]]) => ({
      first: Number(String(first)),
      last: Number.parseInt(String(last), 10),
      bytes,
    }));
    return { snapshot: JSON.parse(String(reply[0])), chunks };
  }

  append(code: string, chunk: Chunk): Promise<void> {
    const args = [code, this.claims.get(code) ?? "", ...argumentsOf(chunk)];
    return new Promise((resolve, reject) => this.appends.add({ args, resolve, reject }));
  }

  async compact(room: RoomState): Promise<void> {
    const { code, position } = room;
    const claim = this.claims.get(code) ?? "";
    await this.redis.run(COMPACT, [code, claim, this.node.now(), JSON.stringify(room), position + 1]);
  }

  unfinished(): Promise<string[]> {
    return this.redis.smembers(`${KEY_PREFIX}unfinished`);
  }

  /** A room that any node owns is in use. */
  async expire(before: number, inUse: (code: string) => boolean): Promise<void> {
    const stale = await this.redis.zrangebyscore(`${KEY_PREFIX}stored`, "-inf", `(${before}`);
    for (const codes of slicesOf(stale.filter((code) => !inUse(code))))
      await this.redis.run(EXPIRE, [before, ...codes]);
  }

  /** The node that runs a room, if any does. */
  async ownerOf(code: string): Promise<string | null> {
    return (await this.redis.run<Buffer | null>(OWNER, [code]))?.toString() ?? null;
  }

  /** Lets any node claim a room that has left this one's memory. */
  async disown(code: string): Promise<void> {
    const claim = this.claims.get(code) ?? "";
    this.claims.delete(code);
    await this.redis.run(DISOWN, [code, claim, this.node.now() + ADOPT_AFTER_MS]);
  }

  private async commit(appends: readonly Append[]): Promise<void> {
    try {
      const args = appends.flatMap((append) => append.args);
      const answers = await this.redis.run<(1 | Buffer)[]>(APPEND, args);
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
