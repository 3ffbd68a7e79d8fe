import { createGuest, createTournament, openTournament, until } from "@shadowdrop/client";
import { launch } from "@shadowdrop/testing/command";
import { enter, topOut } from "@shadowdrop/testing/sessions";
import { standings } from "@shadowdrop/tournament";
import { expect, it, onTestFinished } from "vitest";
import WebSocket from "ws";
import { describeBackends } from "../../testing/backends";
import { serve } from "../../testing/server";

async function call(origin, path, guest, body) {
  const headers = { "content-type": "application/json", ...(guest && { authorization: `Bearer ${guest.token}` }) };
  const response = await fetch(`${origin}/api/${path}`, {
    headers,
    ...(body && { method: "POST", body: JSON.stringify(body) }),
  });
  return { status: response.status, ...(await response.json()) };
}

async function follow(link, { token }) {
  const session = openTournament(link, { token, WebSocket });
  onTestFinished(() => session.close());
  await until(session, ({ connection }) => connection === "live");
  return session;
}

it("refuses bad settings and requests by their cause, and tells only organisers the pairs to come", async () => {
  const { origin } = await serve();
  const [org, ann, ben] = await Promise.all(["Org", "Ann", "Ben"].map((name) => createGuest(origin, name)));
  const create = async (body) => (await call(origin, "tournaments", org, body)).error?.message;
  expect(await create({ name: "Cup", format: "league" })).toMatch(/format: .*"swiss"/);
  expect(await create({ name: "Cup", format: "swiss", cut: 3 })).toMatch(/cut: .*16/);
  expect(await create({ name: " ", format: "swiss" })).toMatch(/name/);
  expect(await call(origin, "tournaments/AAAAAA")).toMatchObject({ status: 404, error: { code: "unknownTournament" } });

  const link = await createTournament(origin, { name: " Cup ", format: "knockout", stageMs: 0 }, org.token);
  const path = `tournaments/${link.slice(-6).toLowerCase()}`;
  const [desk, anns, bens] = await Promise.all([org, ann, ben].map((guest) => follow(link, guest)));
  expect([await anns.request({ type: "join" }), (await bens.request({ type: "join", name: "Аnn" })).code]).toEqual([
    null,
    "nameTaken",
  ]);
  await bens.request({ type: "join", name: "Ben" });
  expect(await call(origin, `${path}/requests`, ann, { type: "pair" })).toMatchObject({ status: 403 });
  expect(await call(origin, `${path}/requests`, org, { type: "shuffle" })).toMatchObject({ status: 400 });

  await desk.request({ type: "pair" });
  const { tournament } = await until(anns, (view) => view.tournament.draft);
  expect([tournament.draft.pairings, tournament.secrets, desk.view.tournament.draft.pairings.length]).toEqual([
    [],
    null,
    1,
  ]);
  expect(await call(origin, path, ann)).toMatchObject({
    draft: null,
    tables: [],
    settings: { name: "Cup", stageMs: null, firstTo: 2 },
  });
  expect((await call(origin, path, org)).draft[0].toSorted()).toEqual([ann.id, ben.id].sort());
  await desk.request({ type: "appoint", entrant: ann.id });
  await until(anns, (view) => view.tournament.draft.pairings.length === 1);
  await desk.request({ type: "dismiss", guest: ann.id });
  await until(anns, (view) => view.tournament.secrets === null);
});

it("names a newcomer as they entered, leaves a chosen name, and finds a table by its pasted link", async () => {
  const { origin } = await serve();
  const [ann, newcomer] = [await createGuest(origin, "Ann"), await createGuest(origin)];
  const path = `tournaments/${(await createTournament(origin, { name: "Cup", format: "knockout" }, ann.token)).slice(-6)}`;
  const ask = async (guest, request) => (await call(origin, `${path}/requests`, guest, request)).status;
  await ask(ann, { type: "join", name: "Annie" });
  expect(await ask(newcomer, { type: "join", name: "annie" })).toBe(409);
  await ask(newcomer, { type: "join", name: " Ben " });
  const profiles = await Promise.all([ann, newcomer].map(({ id }) => call(origin, `players/${id}`)));
  expect(profiles.map(({ name }) => name)).toEqual(["Ann", "Ben"]);

  for (const type of ["pair", "start"]) await ask(ann, { type });
  const [{ room }] = (await call(origin, path)).tables;
  expect(await ask(ann, { type: "correct", room: ` ${origin}/r/${room.toLowerCase()}`, score: [2, 0] })).toBe(200);
});

describeBackends("a tournament", (fresh) => {
  it("runs on by itself with nobody connected, after a restart or on the node that is left", async () => {
    const env = await fresh();
    const first = launch([], env);
    const spare = env.DATA_DIR ? null : await serve(env);
    const origin = await first.serving();
    const guests = [await createGuest(origin, "Ann"), await createGuest(origin, "Ben")];
    const settings = { name: "Cup", format: "swiss", stages: 2, graceMs: 1000, breakMs: 0 };
    const path = `tournaments/${(await createTournament(origin, settings, guests[0].token)).slice(-6)}`;
    for (const guest of guests) await call(origin, `${path}/requests`, guest, { type: "join" });
    for (const type of ["pair", "start"]) await call(origin, `${path}/requests`, guests[0], { type });
    first.child.kill("SIGKILL");
    await first.exited;

    // Asking for the tournament itself would wake it.
    const next = spare ?? (await serve(env));
    const places = async () => (await call(next.origin, `players/${guests[0].id}/profile`)).tournaments;
    await expect.poll(places, { timeout: 60_000, interval: 250 }).toHaveLength(1);
    const { stage, tables, entrants } = await call(next.origin, path);
    expect([stage, tables[0].result.winner, entrants[0].out.cause]).toEqual([2, "neither", "missed"]);
  });

  it("takes 33 through a Swiss and a cut, with a kill, a no-show, a late entry and a correction", async () => {
    const env = { ...(await fresh()), LIMIT_SCALE: "10" };
    let server = launch([], env);
    const origin = await server.serving();
    const org = await createGuest(origin, "Org");
    const guests = await Promise.all(Array.from({ length: 33 }, (_, index) => createGuest(origin, `P${index}`)));
    const [noShow, late] = guests.slice(-2);
    const settings = { name: "Cup", format: "swiss", firstTo: 1, stages: 2, cut: 2, graceMs: 8000, rated: true };
    const link = await createTournament(origin, settings, org.token);
    const path = `tournaments/${link.slice(-6)}`;
    const ask = async (guest, request) =>
      expect((await call(origin, `${path}/requests`, guest, request)).error).toBeUndefined();
    const desk = await follow(link, org);
    const results = [];

    /** The later entrant of each pair loses. */
    async function playStage(meanwhile) {
      await Promise.all([ask(org, { type: "pair" }), ask(org, { type: "pair" })]);
      await Promise.all([ask(org, { type: "start" }), ask(org, { type: "start" })]);
      const { tables, stage } = await call(origin, path);
      const seated = tables.map(async ({ room, players }) => {
        const comers = guests.filter((guest) => players.includes(guest.id) && !(guest === noShow && stage === 1));
        return Promise.all(comers.map((guest) => enter(`${origin}/r/${room}`, guest)));
      });
      const pairs = await Promise.all(seated);
      expect(
        new Set(pairs.map(([{ view }]) => view.room.clock.countdown).map(({ at, remainingMs }) => at + remainingMs))
          .size,
      ).toBe(1);
      const playing = pairs.filter((pair) => pair.length === 2);
      await Promise.all(playing.flat().map((session) => session.request({ type: "ready", ready: true })));
      for (const [index, [, loser]] of playing.entries()) {
        await expect
          .poll(() => loser.view.phase === "playing" && loser.input("hardDrop"), { timeout: 30_000 })
          .toBe(true);
        topOut(loser);
        if (index === 7) await meanwhile?.();
      }
      await until(desk, ({ tournament }) => tournament.stages[stage - 1]?.tables.every(({ result }) => result));
      for (const session of pairs.flat()) session.close();
      const done = await call(origin, path);
      for (const { players, result } of [...done.tables, ...done.walkovers])
        results.push({ ...result, players: [players[0], players[1] ?? null] });
      return done;
    }

    for (const guest of guests.slice(0, -1)) await ask(guest, { type: "join", name: guest.name });
    const first = await playStage(async () => {
      server.child.kill("SIGKILL");
      await server.exited;
      server = launch([], { ...env, PORT: new URL(origin).port });
      await server.serving();
    });
    const missed = first.tables.find(({ players }) => players.includes(noShow.id));
    expect(missed.result.absent).toEqual(missed.players.map((id) => id === noShow.id));
    expect([first.tables.length, first.tables.filter(({ result }) => result.rounds.length === 1).length]).toEqual([
      16, 15,
    ]);

    await ask(late, { type: "join", name: late.name });
    const { number, result } = first.tables.find(({ players }) => players.includes(guests[0].id));
    const reversed = { score: result.score.toReversed(), winner: 1 - result.winner };
    await ask(org, { type: "correct", table: number, score: reversed.score });
    Object.assign(results[number - 1], reversed);
    const second = await playStage();
    const expected = standings(
      guests.map(({ id }) => id),
      results,
    );
    expect([second.walkovers.length, second.finished]).toEqual([1, false]);
    for (const { player, rank, points } of expected)
      expect(second.standings).toContainEqual(expect.objectContaining({ player, rank, points }));

    const last = await playStage();
    const [final] = last.tables;
    expect(final.players.toSorted()).toEqual(
      second.standings
        .slice(0, 2)
        .map(({ player }) => player)
        .sort(),
    );
    expect(last).toMatchObject({ finished: true, stage: 3 });
    expect(last.standings[0].player).toBe(final.players[final.result.winner]);
    await until(desk, ({ tournament }) => tournament.finishedAt !== null && tournament.isFiled);
    const champion = await call(origin, `players/${last.standings[0].player}/profile`);
    expect(champion.tournaments).toMatchObject([{ name: "Cup", rank: 1, entrants: 33 }]);
    expect(champion.player.rating.rounds).toBe(
      results.filter(({ players, rounds }) => players.includes(champion.player.id) && rounds.length).length,
    );
    expect(server.output.stderr).not.toContain('"level":50');
  });
});
