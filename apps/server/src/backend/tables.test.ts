import { createGuest, until } from "@shadowdrop/client";
import { enter, topOut } from "@shadowdrop/testing/sessions";
import { expect, it } from "vitest";
import { describeBackends } from "../testing/backends";
import { serve } from "../testing/server";
import { bot, person, tableOrder } from "../testing/tables";

describeBackends("a tournament's tables", (fresh) => {
  it("are directed from any node, run their bots, and file each result once under its stage", async () => {
    const env = await fresh();
    const first = await serve(env);
    const other = env.REDIS_URL ? await serve(env) : first;
    const { rooms, archive } = other.backend;
    const [ann, ben] = [await createGuest(first.origin, "Ann"), await createGuest(first.origin, "Ben")];
    const played = tableOrder(1, [person(ann), bot(2, 1)], { rated: true });
    const missed = tableOrder(2, [person(ben), bot(2, 2)], { graceMs: 500, stage: 2 });
    const rehearsed = tableOrder(3, [bot(1, 3), bot(1, 4)]);
    for (const order of [played, missed, rehearsed]) await first.backend.rooms.direct(order);
    expect(await rooms.direct(played)).toMatchObject({ present: [false, true], inRound: false });
    expect(await rooms.direct({ ...played, id: "another" })).toBe("taken");

    const session = await enter(`${other.origin}/r/${played.room}`, ann);
    await session.request({ type: "ready", ready: true });
    await until(session, ({ room }) => room.round?.play.boards[1].pieces > 0);
    topOut(session);
    const rounds = [session.view.room.round.id];
    const result = { score: [0, 1], draws: 0, winner: 1, absent: [false, false], rounds };
    await expect.poll(() => archive.tableResults("CUP234", 1)).toEqual([{ id: played.id, result }]);
    expect(await archive.replay(rounds[0])).not.toBeNull();
    await archive.storeTableResult("CUP234", 1, played.id, { ...result, winner: 0 });
    expect(await archive.tableResults("CUP234", 1)).toEqual([{ id: played.id, result }]);
    expect(await archive.tableResults("CUP234", 2)).toMatchObject([{ result: { winner: 1, absent: [true, false] } }]);
    expect(await archive.tableResults("CUP235", 1)).toEqual([]);

    const connected = (order) => first.backend.relay.running.get(order.room).audience.connections.size;
    await expect.poll(() => [played, missed, rehearsed].map(connected)).toEqual([1, 0, 2]);
    const boards = async () => (await rooms.snapshot(rehearsed.room)).round.play.boards;
    await expect.poll(async () => (await boards()).every(({ pieces }) => pieces > 0), { timeout: 15_000 }).toBe(true);
  });
});
