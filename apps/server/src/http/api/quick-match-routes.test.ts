import { createGuest, createRoom } from "@shadowdrop/client";
import { eventually } from "@shadowdrop/testing/raw-socket";
import { describeCluster } from "@shadowdrop/testing/services";
import { enter } from "@shadowdrop/testing/sessions";
import { expect, it, vi } from "vitest";
import { describeBackends } from "../../testing/backends";
import { serve } from "../../testing/server";

async function ask({ origin }, { token }, body?) {
  const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };
  const post = body && { method: "POST", body: JSON.stringify(body) };
  return (await fetch(`${origin}/api/quick-match`, { headers, ...post })).json();
}

/** Guests whom every node's archive takes to have those ratings. */
async function rated(nodes, ...values) {
  const guests = await Promise.all(values.map(() => createGuest(nodes[0].origin)));
  const rating = async (id) => ({ value: values[guests.findIndex((guest) => guest.id === id)] });
  for (const { backend } of new Set(nodes)) vi.spyOn(backend.archive.players, "rating").mockImplementation(rating);
  return guests;
}

describeBackends("quick match", (fresh) => {
  it("takes the nearest rating, holds an answer until the gap is wide enough, and counts who is online", async () => {
    const env = await fresh();
    const a = await serve(env);
    const b = env.REDIS_URL ? await serve(env) : a;
    const [ann, ben, cy, di, ed, flo] = await rated([a, b], 1700, 1850, 1800, 1690, 1000, 1260);
    const links = [];
    for (const [node, guest] of [
      [a, ann],
      [b, ben],
    ]) {
      links.push(await createRoom(node.origin, { token: guest.token, public: true, sit: true }));
      await enter(links.at(-1), guest);
    }
    await eventually(() => expect(a.backend.status().nodes).toBe(new Set([a, b]).size));
    expect(await ask(a, cy)).toEqual({ online: 2, rating: 1800 });
    expect(links[1]).toContain((await ask(a, cy, {})).code);
    expect(links[0]).toContain((await ask(b, di, {})).code);

    const startedAt = performance.now();
    const { code } = await ask(a, ed, {});
    expect((await ask(b, flo, { moves: true })).code).not.toBe(code);
    expect((await ask(b, flo, {})).code).toBe(code);
    expect(performance.now() - startedAt).toBeGreaterThan(550);
    expect((await b.backend.rooms.snapshot(code)).seats.map(({ member }) => member)).toEqual([ed.id, flo.id]);
  });
});

describeCluster("quick match in a cluster", (services) => {
  it("finds a waiter on a node of the first release, and pairs without PostgreSQL", async () => {
    const { env, postgres } = await services();
    const [older, newer] = await Promise.all([serve(env), serve(env)]);
    const [ann, ben, cy, di] = await Promise.all(Array.from({ length: 4 }, () => createGuest(newer.origin)));
    for (const question of ["offers", "seatIn", "expect", "online"]) delete older.backend.relay.ask[question];
    const link = await createRoom(older.origin, { token: ann.token, public: true, sit: true });
    await enter(link, ann);
    expect(link).toContain((await ask(newer, ben, {})).code);

    await postgres.stop();
    try {
      const { code } = await ask(newer, cy, { name: "Cy" });
      expect(await ask(newer, di, {})).toEqual({ code });
      expect((await enter(`${newer.origin}/r/${code}`, cy)).view).toMatchObject({ seat: 0, guest: { name: "Cy" } });
    } finally {
      await postgres.start();
    }
  });
});
