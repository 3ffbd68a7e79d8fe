import { createRoom, until } from "@shadowdrop/client";
import { endsAt } from "@shadowdrop/clock";
import { PASSWORD } from "@shadowdrop/testing/daemons";
import { eventually } from "@shadowdrop/testing/raw-socket";
import { describeCluster } from "@shadowdrop/testing/services";
import { expect, it } from "vitest";
import { enterVia, playRound, startNode } from "./testing/nodes";

const HOUR_MS = 3_600_000;

const readiness = async (node) => {
  const response = await fetch(`${node.origin}/readyz`);
  return { status: response.status, ...(await response.json()).storage };
};
const relayTime = async (node, code) => (await (await fetch(`${node.origin}/api/rooms/${code}`)).json()).now;
/** The log lines that report a fault of ours, or give away a password. */
const errorsOf = (...nodes) =>
  nodes
    .flatMap(({ output }) => output.stderr.split("\n"))
    .filter((line) => line.includes('"level":50') || line.includes(PASSWORD));

describeCluster("nodes as real processes", (services) => {
  it("carries a round and its clock through a killed owner, whatever the wall clocks say", async () => {
    const { env } = await services();
    const [a, b, c] = await Promise.all([startNode(env, HOUR_MS), startNode(env, -HOUR_MS), startNode(env)]);
    const { code, players, progress, finish, expectFiled } = await playRound(a, [a, b]);
    const [ann, ben] = players;
    await ann.request({ type: "clock", command: { type: "start" } });
    const seen = ann.view.room;
    const times = [await relayTime(a, code), await relayTime(b, code), await relayTime(c, code)];
    expect(Math.max(...times) - Math.min(...times)).toBeLessThan(HOUR_MS / 60);

    a.child.kill("SIGKILL");
    ann.via(c);
    await a.exited;
    await progress();
    expect(ben.view.room.clock).toEqual(seen.clock);
    expect(endsAt(seen.clock.countdown)).toBeGreaterThan(await relayTime(b, code));
    expect(ben.view.room.log.slice(0, seen.log.length)).toEqual(seen.log);
    expect(await relayTime(b, code)).toBeGreaterThan(times[0]);

    await finish();
    const round = await expectFiled(b);
    expect(Math.abs(round.endedAt - Date.now())).toBeLessThan(HOUR_MS / 2);
    expect(errorsOf(b, c)).toEqual([]);
  });

  it("adopts a frozen owner's room unasked, and ignores that owner when it wakes", async () => {
    const { env, redis } = await services();
    const [a, b] = await Promise.all([startNode(env), startNode(env)]);
    const { code, players, progress, finish, expectFiled } = await playRound(a, [a, a]);
    const stranded = await enterVia(a, code, "Cy");

    a.child.kill("SIGSTOP");
    // This waits in the frozen owner's socket, to be decided on a room that has since moved on.
    const staleRequest = stranded.request({ type: "say", text: "from the past" }, { withinMs: 100_000 });
    // Its lease is ended by hand. The log store's tests have one run out.
    const [node] = (await redis.call("HGET", "shadowdrop:owners", code)).split(":");
    await redis.call("ZADD", "shadowdrop:nodes", "XX", 0, node);
    await eventually(async () => expect((await b.metrics()).rooms).toBe(1));
    for (const player of players) player.via(b);
    await progress();

    a.child.kill("SIGCONT");
    // The new owner grants it when it is sent again.
    expect(await staleRequest).toBeNull();
    await eventually(async () => expect(await a.metrics()).toMatchObject({ rooms: 0, nodes: 2, forwarded_sockets: 1 }));
    await finish();
    await expectFiled(a);
    await until(stranded, ({ room }) => room.round.replayStored);
    expect(stranded.view.room.round).toEqual(players[0].view.room.round);
    expect(stranded.view.room.log.filter(({ text }) => text === "from the past")).toHaveLength(1);
    await eventually(async () => expect(stranded.view.room.log).toEqual(players[0].view.room.log));
  });

  it("plays on through a rolling restart, with nobody seen to leave", async () => {
    const { env } = await services();
    const [a, b, c] = await Promise.all([startNode(env), startNode(env), startNode(env)]);
    const { players, progress, finish, expectFiled } = await playRound(a, [a, b]);
    const events = [];
    players[1].onEvent(({ type }) => events.push(type));
    for (const [stopping, next] of [
      [b, a],
      [a, c],
    ]) {
      for (const player of players) player.via(next);
      stopping.child.kill("SIGTERM");
      expect(await stopping.exited).toMatchObject({ status: 0 });
      await progress();
    }
    await finish();
    await expectFiled(c);
    expect(events).toContain("roundEnded");
    expect(events).not.toContain("departed");
    expect(errorsOf(a, b, c)).toEqual([]);
  });

  it("takes all of a killed node's rooms unasked, and plays on for a bot seated in one", async () => {
    const { env } = await services();
    const [a, b] = await Promise.all([startNode({ ...env, LIMIT_SCALE: "2" }), startNode(env)]);
    const ann = await enterVia(a, (await createRoom(a.origin)).split("/").at(-1), "Ann");
    for (const request of [{ type: "sit" }, { type: "seatBot", level: 1 }, { type: "ready", ready: true }]) {
      await ann.request(request);
    }
    // More than one beat's portion.
    for (let i = 0; i < 25; i++)
      await Promise.all(Array.from({ length: 10 }, () => createRoom(a.origin, { sit: true })));
    await until(ann, ({ phase }) => phase === "playing");

    a.child.kill("SIGKILL");
    await a.exited;
    const diedAt = ann.roundTimeAt(performance.now());
    await eventually(async () => expect((await b.metrics()).rooms).toBe(251));
    ann.via(b);
    await until(ann, ({ room }) => room.round.play.boards[1].timeMs > diedAt);
  });

  it("notices that those connected through a dead node have gone", async () => {
    const { env } = await services();
    const [a, b] = await Promise.all([startNode(env), startNode(env)]);
    const code = (await createRoom(a.origin)).split("/").at(-1);
    const ann = await enterVia(a, code, "Ann");
    await enterVia(b, code, "Ben");
    await until(ann, ({ room }) => room.members.length === 2);
    b.child.kill("SIGKILL");
    const { room } = await until(ann, (view) => view.room.members[1].absentSince !== null);
    expect(room.members.map(({ name }) => name)).toEqual(["Ann", "Ben"]);
  });

  it("waits for a Redis that crashes, and for one that hangs, and loses nothing", async () => {
    const { env, redis } = await services();
    const [a, b] = await Promise.all([startNode(env), startNode(env)]);
    const { code, players, progress, finish, expectFiled } = await playRound(a, [a, b]);
    const outages = [
      [() => redis.stop(), () => redis.start()],
      [() => redis.child.kill("SIGSTOP"), () => redis.child.kill("SIGCONT")],
    ];
    for (const [begin, end] of outages) {
      for (const { refusals } of players) refusals.clear();
      await begin();
      await eventually(async () => {
        for (const node of [a, b]) expect(await readiness(node)).toEqual({ status: 503, redis: false, postgres: true });
        for (const { refusals } of players) expect([...refusals]).toEqual(["unavailable"]);
      });
      const answer = await fetch(`${b.origin}/api/rooms/${code}`);
      expect([answer.status, (await answer.json()).error.code]).toEqual([503, "unavailable"]);
      expect((await fetch(`${b.origin}/healthz`)).status).toBe(200);
      await end();
      await progress();
    }
    await finish();
    await expectFiled(a);
    expect(errorsOf(a, b)).toEqual([]);
  });

  it("plays on without PostgreSQL, even through a takeover, and files the result once when it is back", async () => {
    const { env, postgres } = await services();
    const [a, b] = await Promise.all([startNode(env), startNode(env)]);
    const { code, players, finish, expectFiled } = await playRound(a, [a, b]);
    await postgres.stop();
    await finish();

    a.child.kill("SIGKILL");
    players[0].via(b);
    await until(players[0], ({ connection }) => connection !== "live");
    const { guest, room } = await until(players[0], ({ connection }) => connection === "live");
    expect([guest.name, room.round.replayStored]).toEqual(["Ann", false]);
    const asAnn = { headers: { authorization: `Bearer ${players[0].account.token}` } };
    expect((await fetch(`${b.origin}/r/${code}`, asAnn)).status).toBe(200);
    expect((await fetch(`${b.origin}/api/rooms/${code}/history`)).status).toBe(503);
    expect(await readiness(b)).toEqual({ status: 200, redis: true, postgres: false });

    await postgres.start();
    await expectFiled(b);
    expect(await readiness(b)).toEqual({ status: 200, redis: true, postgres: true });
    expect(errorsOf(b)).toEqual([]);
  });
});
