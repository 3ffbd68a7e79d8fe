import { mulberry32 } from "@shadowdrop/engine";
import { RedisDaemon } from "@shadowdrop/testing/daemons";
import { describeWith, useDaemon } from "@shadowdrop/testing/services";
import { describe, expect, it, onTestFinished } from "vitest";
import { LEASE_MS } from "../cluster/lease-scripts";
import { Membership } from "../cluster/membership";
import { openRedis } from "../storage/redis/redis";
import { RedisLog } from "../storage/redis/redis-log";
import { SqliteLog } from "../storage/sqlite/sqlite-log";
import { scratchSqlite } from "../testing/sqlite";

/** The second is the longest key that there can be: the first's code, in another kind. */
const [A, B, C] = ["AAAAAA", "ZZZZAAAAAA", "234567"];

const at = (position) => ({ position, text: `${position}` });
/** Each entry is one byte, its position, so that bytes that are not text must survive too. */
const range = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => (first + index) % 256);
const chunk = (first, last) => ({ first, last, bytes: Uint8Array.from(range(first, last)) });

/** The snapshot's position and the entries after it, however the log has cut them up. */
async function contents(log, code) {
  const stored = await log.load(code);
  if (!stored) return null;
  const position = Number(stored.snapshot);
  const entries = [];
  for (const { first, last, bytes } of stored.chunks) {
    expect([...bytes]).toEqual(range(first, last));
    if (entries.length > 0) expect(first).toBe(position + entries.length + 1);
    entries.push(...bytes.subarray(Math.max(0, position + 1 - first)));
  }
  return [position, entries];
}

/** `storage(now)` resolves to a function that opens the log, ending whichever it opened before. */
function keepsTheContract(storage) {
  async function setUp(...codes) {
    const time = { ms: 1000 };
    const reopen = await storage(() => time.ms);
    const log = await reopen();
    for (const code of codes) {
      await log.create(code, at(0));
      await log.load(code);
    }
    return { log, reopen, time };
  }

  it("gives a code to one room, and knows no other", async () => {
    const { log } = await setUp();
    const text = "née 👋";
    expect(await Promise.all([log.create(A, { position: 0, text }), log.create(A, at(9))])).toEqual([true, false]);
    expect([await log.load(A), await log.load(B)]).toEqual([{ snapshot: text, chunks: [] }, null]);
  });

  it("keeps each room's entries in order, across reopening", async () => {
    const { log, reopen } = await setUp(A, B, C);
    await Promise.all([log.append(A, chunk(1, 200)), log.append(B, chunk(1, 1))]);
    await log.append(A, chunk(201, 300));
    expect(await contents(log, A)).toEqual([0, range(1, 300)]);
    const second = await reopen();
    expect((await second.unfinished()).sort()).toEqual([A, B]);
    expect(await contents(second, B)).toEqual([0, [1]]);
    await second.append(B, chunk(2, 3));
    const third = await reopen();
    expect([await contents(third, A), await contents(third, B)]).toEqual([
      [0, range(1, 300)],
      [0, [1, 2, 3]],
    ]);
  });

  it("loses and repeats nothing as time passes and older entries are folded", async () => {
    const { log, reopen, time } = await setUp(A, B);
    for (let position = 1; position <= 12; position++) {
      time.ms += 4000;
      await Promise.all((position <= 5 ? [A, B] : [A]).map((code) => log.append(code, chunk(position, position))));
    }
    for (const open of [async () => log, reopen, reopen]) {
      const each = await open();
      expect([await contents(each, A), await contents(each, B)]).toEqual([
        [0, range(1, 12)],
        [0, range(1, 5)],
      ]);
    }
  });

  it("lets go of what a snapshot covers, even inside a chunk, and of no more", async () => {
    const { log, reopen } = await setUp(A);
    await log.append(A, chunk(1, 2));
    await log.append(A, chunk(3, 6));
    await log.compact(A, at(4));
    await log.compact(A, at(4));
    const second = await reopen();
    expect([await contents(second, A), await second.unfinished()]).toEqual([[4, [5, 6]], [A]]);
    await second.compact(A, at(6));
    const third = await reopen();
    expect([(await third.load(A)).chunks, await third.unfinished()]).toEqual([[], []]);
    await third.append(A, chunk(7, 7));
    expect(await contents(await reopen(), A)).toEqual([6, [7]]);
  });

  it("never writes an append after a later load has read the room without it", async () => {
    const { log, reopen } = await setUp(A);
    const [appended, seen] = await Promise.allSettled([log.append(A, chunk(1, 1)), contents(log, A)]);
    expect(seen.value).toEqual([0, appended.status === "fulfilled" ? [1] : []]);
    expect(await contents(await reopen(), A)).toEqual(seen.value);
  });

  it("expires only rooms that are old, finished and not in use, and frees their codes", async () => {
    const [old, unfinished, inUse, recent] = [A, B, C, "DDDDDD"];
    const { log, reopen, time } = await setUp(old, unfinished, inUse, recent);
    await Promise.all([old, unfinished, recent].map((code) => log.append(code, chunk(1, 1))));
    await log.compact(old, at(1));
    time.ms = 5000;
    await log.compact(recent, at(1));
    const second = await reopen();
    await second.expire(5000, (code) => code === inUse);
    const left = await Promise.all([old, unfinished, inUse, recent].map((code) => contents(second, code)));
    expect(left).toEqual([null, [0, [1]], [0, []], [1, []]]);
    expect(await second.create(old, at(0))).toBe(true);
    const third = await reopen();
    expect([await contents(third, old), await contents(third, unfinished)]).toEqual([
      [0, []],
      [0, [1]],
    ]);
  });
}

describe("logs in SQLite", () => {
  keepsTheContract(async (now) => {
    const reopen = scratchSqlite();
    return async () => new SqliteLog((await reopen()).sqlite, now);
  });

  it("takes into one commit all that is appended just before it, and makes none for nothing", async () => {
    let commits = 0;
    const log = new SqliteLog(
      (await scratchSqlite()()).sqlite,
      () => 0,
      () => commits++,
    );
    for (const code of [A, B]) await log.create(code, at(0));
    await new Promise((resolve) => log.beforeCommit(resolve));
    expect(commits).toBe(0);
    const appended = (code) => new Promise((resolve) => log.beforeCommit(() => resolve(log.append(code, chunk(1, 2)))));
    await Promise.all([appended(A), appended(B)]);
    expect([commits, await contents(log, A), await contents(log, B)]).toEqual([1, [0, [1, 2]], [0, [1, 2]]]);
  });

  it.each([1, 2, 3])(
    "holds what a plain list would, through appends, snapshots and crashes (seed %i)",
    async (seed) => {
      const random = mulberry32(seed);
      const reopen = scratchSqlite();
      let now = 0;
      let file = await reopen();
      let log = new SqliteLog(file.sqlite, () => now);
      const rooms = [A, B, C].map((code) => ({ code, stored: 0, last: 0 }));
      for (const { code } of rooms) await log.create(code, at(0));
      for (let step = 0; step < 1500; step++) {
        now += 10 + (random() % 200);
        const room = rooms[random() % rooms.length];
        const choice = random() % 200;
        if (choice < 185) {
          await log.append(room.code, chunk(room.last + 1, room.last + 2));
          room.last += 2;
        } else if (choice < 196) {
          room.stored = Math.max(room.stored, room.last - (random() % 2) * (random() % 9));
          await log.compact(room.code, at(room.stored));
        } else {
          if (choice < 198) {
            file = await reopen();
            log = new SqliteLog(file.sqlite, () => now);
          }
          for (const { code, stored, last } of rooms)
            expect(await contents(log, code)).toEqual([stored, range(stored + 1, last)]);
          const unfinished = rooms.filter(({ stored, last }) => last > stored).map(({ code }) => code);
          expect((await log.unfinished()).sort()).toEqual(unfinished.sort());
        }
      }
      expect(file.sqlite.prepare("SELECT count(*) AS count FROM journal").get().count).toBeLessThan(300);
    },
  );
});

describeWith(["redis-server"], "logs in Redis", () => {
  const running = useDaemon(RedisDaemon);

  async function emptyRedis() {
    const redis = await running();
    await redis.call("FLUSHALL");
    return redis;
  }

  async function join({ url }, now = () => 0) {
    const redis = await openRedis(url);
    const node = new Membership(redis, await openRedis(url), { received: () => undefined, lapsed: () => undefined });
    onTestFinished(() => node.leave());
    await node.beat(0);
    return { node, log: new RedisLog(redis, { id: node.id, now }) };
  }

  keepsTheContract(async (now) => {
    const redis = await emptyRedis();
    let member = null;
    return async () => {
      await member?.node.leave();
      member = await join(redis, now);
      return member.log;
    };
  });

  it("keeps an owned room from other nodes, and from expiring, until it is disowned", async () => {
    const redis = await emptyRedis();
    const [first, second] = [await join(redis), await join(redis)];
    await first.log.create(A, at(0));
    await first.log.load(A);
    await expect(second.log.load(A)).rejects.toMatchObject({ owner: first.node.id });
    await second.log.expire(99, () => false);
    await first.log.disown(A);
    expect(await contents(second.log, A)).toEqual([0, []]);
  });

  it("refuses every write of an owner whose lease ran out, and offers its unfinished rooms", async () => {
    const redis = await emptyRedis();
    const [frozen, heir] = [await join(redis), await join(redis)];
    for (const code of [A, B]) await frozen.log.create(code, at(0)).then(() => frozen.log.load(code));
    await frozen.log.append(A, chunk(1, 1));
    await redis.call("HINCRBY", "shadowdrop:clock", "offset", LEASE_MS);
    expect(await heir.node.beat(10)).toEqual({ nodes: new Set([heir.node.id]), orphans: [A] });
    await heir.log.load(A);

    const unavailable = { refusal: { code: "unavailable" } };
    await expect(frozen.log.append(A, chunk(2, 9))).rejects.toMatchObject(unavailable);
    await expect(frozen.log.compact(A, at(1))).rejects.toMatchObject(unavailable);
    await expect(frozen.log.load(B)).rejects.toMatchObject(unavailable);
    await frozen.log.disown(A);
    await expect(frozen.node.beat(0)).rejects.toMatchObject(unavailable);
    await heir.log.append(A, chunk(2, 2));
    expect(await contents(heir.log, A)).toEqual([0, [1, 2]]);
  });

  it("commits many rooms in one script, and one room's failure spares the rest", async () => {
    const { log } = await join(await emptyRedis());
    const codes = Array.from({ length: 600 }, (_, index) => `R${index}`);
    await Promise.all(codes.map((code) => log.create(code, at(0)).then(() => log.load(code))));
    await log.append(codes[0], chunk(1, 1));
    const appends = await Promise.allSettled(codes.map((code) => log.append(code, chunk(1, 1))));
    expect(codes.filter((_, index) => appends[index].status === "rejected")).toEqual([codes[0]]);
    expect(log.commits).toBe(3);
  });
});
