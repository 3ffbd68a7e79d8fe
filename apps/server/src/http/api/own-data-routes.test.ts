import { createGuest, until } from "@shadowdrop/client";
import { verifyBytes } from "@shadowdrop/replay";
import { expect, it } from "vitest";
import { describeBackends } from "../../testing/backends";
import { Careers } from "../../testing/careers";
import { roomWithResult } from "../../testing/rounds";
import { serve } from "../../testing/server";

async function call({ origin }, path, guest, body) {
  const headers = { "content-type": "application/json", ...(guest && { authorization: `Bearer ${guest.token}` }) };
  const response = await fetch(`${origin}/api/${path}`, {
    headers,
    ...(body && { method: "POST", body: JSON.stringify(body) }),
  });
  return response.json();
}

describeBackends("a player's own data", (fresh) => {
  it("is downloaded whole, and deleted without taking anything from an opponent", async () => {
    const server = await serve(await fresh());
    const { ann: session, ben: other, code } = await roomWithResult(server.origin);
    const [ann, ben] = [session.account, other.account];
    const careers = new Careers(server.backend.archive);
    for (let count = 0; count < 50; count++) await careers.play(ben, ann, { rated: count === 49 });
    const progress = { bests: { sprint: 61_000 } };
    await call(server, "me/progress", ann, progress);
    const phone = await call(server, "guests", null, { linkCode: (await call(server, "link-codes", ann, {})).code });

    const data = await call(server, "me/data", phone);
    expect(data).toMatchObject({ id: ann.id, name: "Ann", rating: { rounds: 1 }, progress });
    expect([data.devices.length, new Set(data.rounds.map(({ id }) => id)).size]).toEqual([2, 51]);
    expect(data.rounds[0].ratings[1].change).toBe(-162.31);
    expect(verifyBytes(Buffer.from(data.rounds.at(-1).replay, "base64"))).toMatchObject({ valid: true });

    expect((await call(server, "me/delete", null, {})).error.code).toBe("badToken");
    const { rating } = await call(server, `players/${ben.id}`);
    expect(await call(server, "me/delete", phone, {})).toEqual({});
    await until(session, ({ refusal }) => refusal?.code === "badToken");
    for (const device of [ann, phone]) expect((await call(server, "me/data", device)).error.code).toBe("badToken");
    expect((await call(server, `players/${ann.id}`)).error.code).toBe("unknownPlayer");
    expect(await server.backend.archive.progress.read(ann.id)).toMatchObject({ bests: {} });
    const [match] = (await call(server, `rooms/${code}/history`, ben)).matches;
    expect([match.players[0].name, match.rounds[0].players[0].name]).toEqual(Array(2).fill("a deleted player"));
    const bens = await call(server, "me/data", ben);
    expect([bens.rating.value, bens.rounds.length]).toEqual([rating.value, 51]);
    const { players } = verifyBytes(Buffer.from(bens.rounds.at(-1).replay, "base64"));
    expect(players.map(({ name }) => name)).toEqual(["a deleted player", "Ben"]);
  });

  it("is deleted at the next start if a kill cut that short", async () => {
    const env = await fresh();
    const first = await serve(env);
    const ann = await createGuest(first.origin, "Ann");
    await first.backend.archive.erasure.begin(ann.id, Date.now());
    await first.close();
    const second = await serve(env);
    expect((await call(second, "me/data", ann)).error.code).toBe("badToken");
    expect(await second.backend.archive.guestName(ann.id)).toBeNull();
  });
});
