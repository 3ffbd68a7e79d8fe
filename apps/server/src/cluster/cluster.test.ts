import { createGuest, createRoom, until } from "@shadowdrop/client";
import { freePort, PASSWORD } from "@shadowdrop/testing/daemons";
import { readMetrics } from "@shadowdrop/testing/metrics";
import { eventually, rawSocket } from "@shadowdrop/testing/raw-socket";
import { describeCluster } from "@shadowdrop/testing/services";
import { enter } from "@shadowdrop/testing/sessions";
import { expect, it } from "vitest";
import { ADDRESS_LIMITS } from "../http/limits/limits";
import { serve } from "../testing/server";

const HOUR_MS = 3_600_000;

const codeOf = (link) => link.split("/").at(-1);
const lobbyOf = async (node) => (await (await fetch(`${node.origin}/api/rooms`)).json()).rooms;

async function quickMatch(node, { token }, from) {
  const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };
  const body = JSON.stringify({ from });
  return (await (await fetch(`${node.origin}/api/quick-match`, { method: "POST", headers, body })).json()).code;
}

describeCluster("nodes that share Redis and PostgreSQL", (services) => {
  /** They start together, and so race to migrate. */
  async function twoNodes() {
    const shared = await services();
    const env = { ...shared.env, METRICS_PORT: "0" };
    const [a, b] = await Promise.all([serve(env), serve(env)]);
    return { ...shared, a, b };
  }

  it("runs a room on one node, whichever are asked for it at once", async () => {
    const { a, b } = await twoNodes();
    const code = codeOf(await createRoom(a.origin));
    const [ann, ben] = await Promise.all([
      enter(`${a.origin}/r/${code}`, "Ann"),
      enter(`${b.origin}/r/${code}`, "Ben"),
    ]);
    await ann.request({ type: "say", text: "こんにちは 👋" });
    await until(ben, ({ room }) => room.log.at(-1).text === "こんにちは 👋");
    const metrics = await Promise.all([a, b].map((node) => readMetrics(node.metricsOrigin)));
    expect(metrics.map((each) => [each.rooms, each.sockets, each.forwarded_sockets]).sort()).toEqual([
      [0, 1, 1],
      [1, 1, 0],
    ]);
    for (const each of metrics) expect(each.redis_commands_total).toBeGreaterThan(0);
  });

  it("passes an owner's refusals and dismissals on to a socket elsewhere", async () => {
    const { a, b } = await twoNodes();
    const code = codeOf(await createRoom(a.origin));
    const ann = await enter(`${a.origin}/r/${code}`, "Ann");
    const ben = await enter(`${b.origin}/r/${code}`, "Ben");
    await ann.request({ type: "remove", member: ben.account.id });
    expect((await until(ben, ({ connection }) => connection === "closed")).refusal.code).toBe("removed");
    for (const [room, why] of [
      [code, "removed"],
      ["ZZZZZZ", "unknownRoom"],
    ]) {
      const socket = await rawSocket(`${b.origin}/r/${room}`);
      socket.hello({ token: ben.account.token });
      expect(await socket.refusal()).toBe(why);
    }
    expect(b.backend.status().forwardedSockets).toBe(0);
  });

  it("shows every node's public rooms in each lobby, those with someone waiting first", async () => {
    const { a, b } = await twoNodes();
    const open = async (node, name, room) => {
      const host = await createGuest(node.origin, name);
      return enter(await createRoom(node.origin, { token: host.token, ...room }), host);
    };
    await open(a, "Ann", { public: true });
    await open(a, "Cy", { sit: true });
    const ben = await open(b, "Ben", { public: true, sit: true });
    for (const node of [a, b]) {
      expect((await lobbyOf(node)).map(({ names }) => names)).toEqual([
        ["Ben", null],
        [null, null],
      ]);
    }
    await ben.request({ type: "configure", settings: { public: false } });
    expect(await lobbyOf(a)).toHaveLength(1);
    await a.close();
    expect(await lobbyOf(b)).toEqual([]);
  });

  it("pairs everyone who asks for a quick match at once, across nodes", async () => {
    const { a, b } = await twoNodes();
    const guests = await Promise.all(Array.from({ length: 8 }, () => createGuest(a.origin)));
    const codes = await Promise.all(guests.map((guest, index) => quickMatch(index % 2 ? a : b, guest)));
    expect([...new Set(codes)].map((code) => codes.filter((each) => each === code).length)).toEqual([2, 2, 2, 2]);

    const [ann, ben] = await Promise.all([createGuest(a.origin), createGuest(a.origin)]);
    const code = await quickMatch(a, ann);
    expect([await quickMatch(b, ann), await quickMatch(b, ben)]).toEqual([code, code]);
    expect((await b.backend.rooms.snapshot(code)).seats.map(({ member }) => member)).toEqual([ann.id, ben.id]);
  });

  it("seats a guest with someone on another node, rather than back in their own waiting room", async () => {
    const { a, b } = await twoNodes();
    const [ann, ben] = await Promise.all([createGuest(a.origin), createGuest(a.origin)]);
    const own = await quickMatch(a, ann);
    const link = await createRoom(b.origin, { token: ben.token, public: true, sit: true });
    await enter(link, ben);
    expect(await quickMatch(b, ann, own)).toBe(codeOf(link));
    expect((await b.backend.rooms.snapshot(own)).seats).toEqual([null, null]);
  });

  it("counts an address's requests and wrong codes over all nodes", async () => {
    const { a, b } = await twoNodes();
    const remaining = async (node) => Number((await fetch(`${node.origin}/solo`)).headers.get("x-ratelimit-remaining"));
    expect((await remaining(a)) - (await remaining(b))).toBe(1);
    const guess = async (node) => (await fetch(`${node.origin}/api/rooms/ZZZZZZ`)).status;
    for (let i = 0; i < ADDRESS_LIMITS.wrongCodes; i++) expect(await guess(i % 2 ? a : b)).toBe(404);
    expect([await guess(a), await guess(b)]).toEqual([429, 429]);
  });

  it("starts afresh when its subscription breaks, since mail may have been dropped", async () => {
    const { a, b, redis } = await twoNodes();
    const code = codeOf(await createRoom(a.origin));
    const ann = await enter(`${a.origin}/r/${code}`, "Ann");
    const ben = await enter(`${b.origin}/r/${code}`, "Ben");
    const dropped = [ann, ben].map((session) => until(session, ({ connection }) => connection === "reconnecting"));
    await redis.call("CLIENT", "KILL", "TYPE", "pubsub");
    await Promise.all(dropped);
    await until(ben, ({ connection }) => connection === "live");
    expect(await ben.request({ type: "say", text: "back" })).toBeNull();
    await until(ann, ({ room }) => room.log.at(-1).text === "back");
  });

  it("keeps relay time going forward when Redis's clock is set back, with nodes running or not", async () => {
    const { a, b, redis, env } = await twoNodes();
    const setBack = () => redis.call("HINCRBY", "shadowdrop:clock", "offset", -HOUR_MS);
    const before = a.backend.now();
    await setBack();
    await eventually(() => expect(b.backend.now()).toBeGreaterThan(before + 1200));
    await Promise.all([a.close(), b.close()]);
    const last = b.backend.now();
    await setBack();
    expect((await serve(env)).backend.now()).toBeGreaterThan(last - 100);
  });

  it("refuses to start on a service that it cannot use, and names it without the password", async () => {
    const { env, redis, postgres } = await services();
    const closed = await freePort();
    const refusalOf = async (change) => {
      const { name, message } = await serve({ ...env, ...change }).catch((error) => error);
      expect([name, message?.includes(PASSWORD)]).toEqual(["StartupError", false]);
      return message;
    };
    const changed = (name, from, to) => refusalOf({ [name]: env[name].replace(from, to) });
    expect(await changed("REDIS_URL", redis.port, closed)).toMatch(/^REDIS_URL redis:\/\/127.0.0.1:\d+ .*ECONNREFUSED/);
    expect(await changed("REDIS_URL", PASSWORD, `${PASSWORD}x`)).toMatch(/^REDIS_URL .*WRONGPASS/);
    expect(await changed("REDIS_URL", /$/, "/99")).toMatch(/^REDIS_URL .*DB index/);
    expect(await changed("DATABASE_URL", postgres.port, closed)).toMatch(/^DATABASE_URL .*ECONNREFUSED/);
    expect(await changed("DATABASE_URL", PASSWORD, `${PASSWORD}x`)).toMatch(/^DATABASE_URL .*authentication failed/);
    expect(await changed("DATABASE_URL", /\w+$/, "nothing")).toMatch(/^DATABASE_URL .*"nothing" does not exist/);

    await redis.call("SET", "shadowdrop:layout", 99);
    expect(await refusalOf({})).toMatch(/^REDIS_URL .*newer version of Shadowdrop \(layout 99/);
    await postgres.query(env.DATABASE_URL, "INSERT INTO schema_versions VALUES (99)");
    expect(await refusalOf({})).toMatch(/^DATABASE_URL .*newer version of Shadowdrop \(schema 99/);
  });

  it("warns of a Redis that would lose rooms", async () => {
    const { env, redis } = await services();
    expect((await serve(env)).logged.join()).not.toMatch(/"level":40/);
    await redis.stop();
    await redis.start("--appendonly", "no", "--maxmemory-policy", "allkeys-lru");
    expect((await serve(env)).logged.join()).toMatch(/appendonly off.*allkeys-lru/s);
    await redis.stop();
  });
});
