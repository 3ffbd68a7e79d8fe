import { createRoom } from "@shadowdrop/client";
import { RELAY_LIMITS } from "@shadowdrop/relay";
import { eventually } from "@shadowdrop/testing/raw-socket";
import { describeCluster } from "@shadowdrop/testing/services";
import { enter } from "@shadowdrop/testing/sessions";
import { expect, test, vi } from "vitest";
import { RedisLog } from "../storage/redis/redis-log";
import { describeBackends } from "../testing/backends";
import { setLimits } from "../testing/limits";
import { serve } from "../testing/server";

describeBackends("rooms that nobody is in", (storage) => {
  test("leave memory after any kind of reading, through any node", async () => {
    setLimits(RELAY_LIMITS, { idleMs: 3_600_000 });
    const env = await storage();
    const nodes = env.REDIS_URL ? [await serve(env), await serve(env)] : [await serve(env)];
    for (const path of ["/r/*", "/r/*/projector", "/api/rooms/*", "/api/rooms/*/history", "/api/rooms/*/history.csv"]) {
      const code = (await createRoom(nodes[0].origin)).slice(-6);
      for (const method of ["HEAD", "GET"])
        for (const { origin } of nodes)
          expect((await fetch(origin + path.replace("*", code), { method })).status).toBe(200);
    }
    await eventually(() => expect(nodes.filter(({ backend }) => backend.relay.running.size > 0)).toHaveLength(0));
  });

  test("give way to a player when the relay is full", async () => {
    setLimits(RELAY_LIMITS, { roomsInMemory: 3 });
    const { origin, backend } = await serve(await storage());
    const links = [];
    while (links.length < 8) links.push(await createRoom(origin, { name: "Maker", sit: true }));
    expect((await enter(links[0], "Ann")).view.room.members.map(({ name }) => name)).toEqual(["Maker", "Ann"]);
    expect(backend.relay.running.size).toBe(3);
  });
});

describeCluster("a room that changes hands while it is asked for", (fresh) => {
  test("is followed to its new owner", async () => {
    const { env } = await fresh();
    const [former, owner, asker] = [await serve(env), await serve(env), await serve(env)];
    const ownerOf = vi.spyOn(RedisLog.prototype, "ownerOf");
    const [there, here] = [
      await createRoom(former.origin, { sit: true }),
      await createRoom(owner.origin, { sit: true }),
    ];
    await asker.backend.rooms.snapshot(there.slice(-6));
    ownerOf.mockResolvedValueOnce(await ownerOf.mock.results.at(-1).value);
    expect((await asker.backend.rooms.snapshot(here.slice(-6))).code).toBe(here.slice(-6));
    ownerOf.mockRestore();
  });
});
