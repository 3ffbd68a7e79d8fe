import { createGuest, createRoom, until } from "@shadowdrop/client";
import { readMetrics } from "@shadowdrop/testing/metrics";
import { eventually } from "@shadowdrop/testing/raw-socket";
import { describeCluster } from "@shadowdrop/testing/services";
import { enter, startRound, topOut } from "@shadowdrop/testing/sessions";
import { expect, it } from "vitest";
import { serve } from "../testing/server";

const ONE_MATCH = { MAX_MATCHES: "1", METRICS_PORT: "0" };
const FULL = "This server is full, and is opening no new rooms.";

const codeOf = (link) => link.split("/").at(-1);
const runs = (node, code) => node.backend.relay.running.has(code);

async function fill({ origin }) {
  const link = await createRoom(origin);
  const pair = [await enter(link, "Ann"), await enter(link, "Ben")];
  for (const session of pair) await session.request({ type: "sit" });
  return { link, pair };
}

async function quickMatch({ origin }) {
  const headers = { authorization: `Bearer ${(await createGuest(origin)).token}` };
  const response = await fetch(`${origin}/api/quick-match`, { method: "POST", headers });
  return { status: response.status, ...(await response.json()) };
}

async function expectTimed({ metricsOrigin }) {
  const metrics = await readMetrics(metricsOrigin);
  for (const name of ["event_loop_delay", "commit", "send_to_opponent"])
    expect(metrics[`${name}_seconds_sum`], name).toBeGreaterThan(0);
}

it("turns new rooms away when full, serves those that it has, and opens again", async () => {
  const server = await serve(ONE_MATCH);
  const { origin, metricsOrigin } = server;
  const waiting = await quickMatch(server);
  const { link, pair } = await fill(server);

  await expect(createRoom(origin)).rejects.toMatchObject({ code: "relayFull" });
  const form = await fetch(origin, { method: "POST", body: new URLSearchParams({ intent: "create", name: "Cy" }) });
  expect([form.status, await form.text()]).toEqual([503, expect.stringContaining(FULL)]);
  expect(await quickMatch(server)).toEqual(waiting);
  expect(await quickMatch(server)).toMatchObject({ status: 503, error: { code: "relayFull" } });
  expect((await fetch(`${origin}/readyz`)).status).toBe(200);
  expect(await readMetrics(metricsOrigin)).toMatchObject({ full: 1, matches: 1, rooms_refused_total: 3 });
  expect(server.logged.filter((line) => line.includes("The relay is full"))).toHaveLength(1);

  const watcher = await enter(link, "Di");
  await startRound(...pair);
  topOut(pair[0]);
  expect((await until(watcher, ({ room }) => room.round?.result)).room.round.result.winner).toBe(1);
  await expectTimed(server);
  expect((await readMetrics(metricsOrigin)).busy_ratio).toBeGreaterThan(0);

  await pair[0].request({ type: "leave" });
  await expect(createRoom(origin)).resolves.toMatch(/\/r\/\w{6}$/);
});

describeCluster("a node that is full", (services) => {
  it("sends new rooms to one that has room, and refuses only when all are full", async () => {
    const env = { ...(await services()).env, ...ONE_MATCH };
    const [a, b] = await Promise.all([serve(env), serve(env)]);
    await eventually(() => expect(a.backend.status().nodes).toBe(2));
    const first = await fill(a);

    const { token } = await createGuest(a.origin, "Cy");
    const hosted = codeOf(await createRoom(a.origin, { token, sit: true }));
    const quick = await quickMatch(a);
    expect(await quickMatch(b)).toEqual(quick);
    // This one has no owner until its first socket, which comes to the full node.
    const second = await fill(a);
    const codes = [codeOf(first.link), hosted, quick.code, codeOf(second.link)];
    expect(codes.map((code) => runs(a, code))).toEqual([true, false, false, false]);
    expect(codes.map((code) => runs(b, code))).toEqual([false, true, true, true]);

    for (const node of [a, b]) await expect(createRoom(node.origin)).rejects.toMatchObject({ code: "relayFull" });
    await startRound(...second.pair);
    topOut(second.pair[1]);
    expect((await until(second.pair[0], ({ room }) => room.round.result)).room.round.result.winner).toBe(0);
    await expectTimed(b);
  });
});
