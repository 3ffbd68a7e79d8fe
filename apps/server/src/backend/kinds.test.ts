import { createRoomState } from "@shadowdrop/protocol";
import { keyOf, Ledger, ROOM, Runner } from "@shadowdrop/relay";
import { RedisDaemon } from "@shadowdrop/testing/daemons";
import { eventually } from "@shadowdrop/testing/raw-socket";
import { describeWith, useDaemon } from "@shadowdrop/testing/services";
import { pino } from "pino";
import { expect, it, onTestFinished } from "vitest";
import { Membership } from "../cluster/membership";
import { ClusterNode } from "../cluster/node";
import { openRedis } from "../storage/redis/redis";
import { RedisLog } from "../storage/redis/redis-log";
import { SqliteLog } from "../storage/sqlite/sqlite-log";
import { scratchSqlite } from "../testing/sqlite";

const CODE = "ABC234";

/** The least that a kind can be: it adds up the bytes that its sockets send. Its first version called the sum `count`. */
const TALLY = {
  name: "tally",
  keyPrefix: "T",
  upgrades: [({ count, ...rest }) => ({ ...rest, sum: count })],
  unknown: "unknownRoom",
  reduce: (state, entry) => ({ ...state, position: state.position + 1, sum: state.sum + entry }),
  encodeEntry: (entry) => Uint8Array.of(entry),
  decodeEntries: (bytes) => [...bytes],
  isAtRest: () => true,
};

class Tallies extends Runner {
  ask = {
    snapshot: ({ code }) => this.snapshot(code),
    times: async ({ code, factor }) => (await this.snapshot(code)).sum * factor,
  };

  constructor(log) {
    super(TALLY, { log, now: () => 0, beforeCommit: (work) => work(), report: (error) => expect.fail(error) });
  }

  create() {
    return this.store({ code: CODE, position: 0, sum: 0 });
  }

  start(stored, { changed, ended }) {
    const ledger = new Ledger(TALLY, stored, this.services, { observe() {} }, { committed: changed, failed: ended });
    const add = (byte, socket) => {
      ledger.append(byte);
      ledger.whenCommitted(() => socket.send(`${ledger.committed.sum}`));
      ledger.commit();
    };
    return {
      get state() {
        return ledger.committed;
      },
      connect: (_visitor, socket) => ({ receive: ([byte]) => add(byte, socket), closed() {} }),
      tick: () => false,
      settled: async () => undefined,
      close: () => ledger.compact().finally(ended),
    };
  }
}

function add(owner, byte) {
  return new Promise((send) =>
    owner.connect(CODE, {}, { send, close() {} }).then((to) => to.receive(Uint8Array.of(byte))),
  );
}

/** `open` resolves to a function that opens the store, ending whichever it opened before. */
function keepsKindsApart(open) {
  it("runs another kind beside a room with the same code, and resumes only its own", async () => {
    const reopen = await open();
    const log = await reopen();
    const text = JSON.stringify(createRoomState(CODE, 0));
    await log.create(keyOf(ROOM, CODE), { position: 0, text });
    await log.load(CODE);
    await log.append(CODE, { first: 1, last: 1, bytes: Uint8Array.of(99) });
    const tallies = new Tallies(log);
    expect([await tallies.create(), await add(tallies, 5), await add(tallies, 2)]).toEqual([true, "5", "7"]);

    const again = new Tallies(await reopen());
    await again.resume();
    expect([...again.running.values()].map(({ state }) => state)).toEqual([{ code: CODE, position: 2, sum: 7 }]);
  });

  it("takes a bare snapshot for version 1, upgrades it, and stores it with its version", async () => {
    const log = await (await open())();
    await log.create(`T${CODE}`, { position: 0, text: JSON.stringify({ code: CODE, position: 0, count: 40 }) });
    const tallies = new Tallies(log);
    expect(await add(tallies, 2)).toBe("42");
    await tallies.release(CODE);
    expect(JSON.parse((await log.load(`T${CODE}`)).snapshot)).toEqual({ version: 2, code: CODE, position: 1, sum: 42 });
    expect(await tallies.snapshot(CODE)).toEqual({ code: CODE, position: 1, sum: 42 });
  });

  it("leaves a snapshot of a later version untouched, and says why", async () => {
    const log = await (await open())();
    const text = JSON.stringify({ version: 3, code: CODE, position: 0 });
    await log.create(`T${CODE}`, { position: 0, text });
    await expect(new Tallies(log).snapshot(CODE)).rejects.toThrow(/tally ABC234 is from a newer version.*snapshot 3/);
    expect((await log.load(`T${CODE}`)).snapshot).toBe(text);
  });
}

keepsKindsApart(async () => {
  const reopen = scratchSqlite();
  return async () => new SqliteLog((await reopen()).sqlite, () => 0);
});

describeWith(["redis-server"], "in a cluster", () => {
  const running = useDaemon(RedisDaemon);

  async function emptyRedis() {
    const redis = await running();
    await redis.call("FLUSHALL");
    return redis;
  }

  async function join({ url }, { runsTallies = true } = {}) {
    const redis = await openRedis(url);
    const membership = new Membership(redis, await openRedis(url), {
      received: (parcel) => node.received(parcel),
      lapsed: (cause) => node.lapsed(cause),
    });
    const log = new RedisLog(redis, membership);
    const tallies = new Tallies(log);
    const node = new ClusterNode(
      membership,
      log,
      runsTallies ? [tallies] : [],
      { isFull: false },
      pino({ level: "silent" }),
    );
    await node.join();
    const die = () => node.leave(async () => undefined);
    onTestFinished(die);
    return { log, tallies, node, die, atOwner: (work) => node.atOwner(tallies, CODE, work) };
  }

  keepsKindsApart(async () => {
    const redis = await emptyRedis();
    let member = null;
    return async () => {
      await member?.die();
      member = await join(redis, { runsTallies: false });
      return member.log;
    };
  });

  it("forwards another kind's sockets and questions to its owner, and adopts it when that dies", async () => {
    const redis = await emptyRedis();
    const [owner, other] = [await join(redis), await join(redis)];
    await owner.tallies.create();
    await add(owner.tallies, 5);
    expect(await other.atOwner((there) => add(there, 2))).toBe("7");
    expect(await other.atOwner(({ ask }) => ask.times({ code: CODE, factor: 3 }))).toBe(21);
    expect(other.tallies.running.size).toBe(0);
    await owner.die();
    await eventually(() => expect(other.tallies.running.get(CODE)?.state.sum).toBe(7));
  });

  it("gives up its claim on what it cannot read, so that a newer node can run it", async () => {
    const { log, tallies } = await join(await emptyRedis());
    await log.create(`T${CODE}`, { position: 0, text: JSON.stringify({ version: 3, code: CODE }) });
    await expect(tallies.snapshot(CODE)).rejects.toThrow(/newer version/);
    expect(await log.ownerOf(`T${CODE}`)).toBeNull();
  });
});
