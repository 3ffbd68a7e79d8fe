import { createGuest, until } from "@shadowdrop/client";
import { launch } from "@shadowdrop/testing/command";
import { enter, startRound, topOut } from "@shadowdrop/testing/sessions";
import { expect, it } from "vitest";
import { readSettings } from "../settings/settings";
import { describeBackends } from "../testing/backends";
import { withDatabase } from "./open-database";

describeBackends("rated rounds", (fresh) => {
  it("are rated once, though the server is killed between a round's end and its storing, and again just after", async () => {
    const env = await fresh();
    let server = launch([], env);
    const origin = await server.serving();
    async function killAndStart(meanwhile = () => undefined) {
      server.child.kill("SIGKILL");
      await server.exited;
      await meanwhile();
      server = launch([], { ...env, PORT: new URL(origin).port });
      await server.serving();
    }
    const renameTable = (from, to) =>
      withDatabase(readSettings(env), "brief", (db) => db.schema.alterTable(from).renameTo(to).execute());
    const api = async (path, options) => (await fetch(`${origin}/api/${path}`, options)).json();
    const guests = [await createGuest(origin, "Ann"), await createGuest(origin, "Ben")];
    const ratings = () => Promise.all(guests.map(async ({ id }) => (await api(`players/${id}`)).rating));
    const sessions = [];
    for (const guest of guests) {
      const { code } = await api("quick-match", {
        method: "POST",
        headers: { authorization: `Bearer ${guest.token}` },
      });
      sessions.push(await enter(`${origin}/r/${code}`, guest));
    }
    const [ann, ben] = sessions;

    for (const session of sessions) await session.request({ type: "ready", ready: true });
    await ben.request({ type: "ready", ready: false });
    expect(ben.view.room).toMatchObject({ settings: { rated: true }, roundsStarted: 1, round: null });

    await startRound(ann, ben);
    // The last table that the transaction writes to, so that it gets most of the way each time.
    await renameTable("leaderboard", "away");
    topOut(ben);
    await expect.poll(() => server.output.stderr, { timeout: 15_000 }).toMatch(/leaderboard/);
    expect(await ratings()).toEqual([null, null]);
    await killAndStart(() => renameTable("away", "leaderboard"));
    const { room } = await until(ann, (view) => view.room.round.replayStored);

    await killAndStart();
    // Which waits for the room to have been loaded, and its log gone through again.
    expect(await ann.request({ type: "say", text: "Again?" }, { withinMs: 60_000 })).toBeNull();
    expect(await ratings()).toMatchObject([
      { value: 1662.31, rounds: 1 },
      { value: 1337.69, rounds: 1 },
    ]);
    expect((await api(`rounds/${room.round.id}/ratings`)).ratings[0].change).toBe(162.31);
    const { charts, recent } = await api(`players/${guests[1].id}/profile`);
    expect([charts.rated[0].piecesPerSecond > 1, recent.rounds.length]).toEqual([true, 1]);
  });
});
