import { createGuest, createRoom, until } from "@shadowdrop/client";
import { playerAt } from "@shadowdrop/protocol";
import { decodeReplay, verifyBytes } from "@shadowdrop/replay";
import { enter, startRound, topOut } from "@shadowdrop/testing/sessions";
import { expect, it } from "vitest";
import { serve } from "../testing/server";

const seated = ({ room }) => [playerAt(room, 0)?.name, playerAt(room, 1)?.name];
const queue = async (session) => expect(await session.request({ type: "queue", queued: true })).toBeNull();
const called = (session) => until(session, ({ control }) => control === "here");

async function lose(session) {
  topOut(session);
  await until(session, ({ room }) => room.match?.result && room.round.replayStored);
}

async function linesOf(response) {
  expect(response.headers.get("content-type")).toBe("text/csv; charset=utf-8");
  // Not `text()`, which would drop the byte order mark.
  const text = Buffer.from(await response.arrayBuffer()).toString();
  expect(text[0]).toBe("\ufeff");
  return text.slice(1).trimEnd().split("\r\n");
}

it("takes five players through a winner-stays evening, past a restart and an absent player", async () => {
  const first = await serve();
  const { origin } = first;
  const host = await createGuest(origin, "Ada");
  const link = await createRoom(origin, { token: host.token, sit: true });
  const ada = await enter(link, host);
  const [bo, cy, dee, eve] = await Promise.all(["Bo", "=Cy", "Dee", 'Ève, "E"'].map((name) => enter(link, name)));

  expect(await ada.request({ type: "configure", settings: { winnerStays: true, handicap: [2, 0] } })).toBeNull();
  for (const session of [bo, cy, dee, eve]) await queue(session);
  await called(bo);
  await startRound(ada, bo);
  dee.close();
  await lose(bo);

  await called(cy);
  expect(seated(cy.view)).toEqual(["Ada", "=Cy"]);
  await startRound(ada, cy);

  const { settings, queue: waiting, standings } = ada.view.room;
  expect(waiting).toEqual([dee.account.id, eve.account.id]);
  await first.close();
  await until(ada, ({ connection }) => connection === "reconnecting");
  await serve({ DATA_DIR: first.dataDir, PORT: new URL(origin).port });
  const api = (route = "") => fetch(`${link.replace("/r/", "/api/rooms/")}${route}`);
  expect((await (await api()).json()).room).toMatchObject({ settings, queue: waiting, standings, host: host.id });
  await lose(ada);

  await called(eve);
  expect(seated(eve.view)).toEqual(['Ève, "E"', "=Cy"]);
  expect(eve.view.room.log).toContainEqual(expect.objectContaining({ name: "Dee", text: "was passed over" }));
  const deeAgain = await enter(link, dee.account);
  await queue(deeAgain);
  await startRound(eve, cy);
  await lose(eve);

  await called(deeAgain);
  await startRound(deeAgain, cy);
  await lose(cy);
  expect(await ada.request({ type: "mute", member: bo.account.id, muted: true })).toBeNull();

  const history = await (await api("/history")).json();
  expect(
    history.matches.map(({ players, wins, result }) => [...players.map(({ name }) => name), wins, result]),
  ).toEqual([
    ["Ada", "Bo", [1, 0], { winner: 0, reason: "goal" }],
    ["Ada", "=Cy", [0, 1], { winner: 1, reason: "goal" }],
    ['Ève, "E"', "=Cy", [0, 1], { winner: 1, reason: "goal" }],
    ["Dee", "=Cy", [1, 0], { winner: 0, reason: "goal" }],
  ]);
  for (const session of [ada, bo, cy, deeAgain, eve]) {
    const { room } = await until(session, (view) => view.room.muted.length > 0);
    expect(room.standings).toEqual(history.standings);
  }

  const rounds = history.matches.flatMap((match) => match.rounds);
  expect(rounds).toHaveLength(4);
  for (const { id, result } of rounds) {
    const body = await (await fetch(`${origin}/api/replays/${id}`)).arrayBuffer();
    const { replay } = decodeReplay(new Uint8Array(body));
    expect(replay.players.map(({ start }) => start?.rows?.length ?? 0)).toEqual([2, 0]);
    expect(verifyBytes(new Uint8Array(body))).toMatchObject({ valid: true, result });
  }

  expect(await linesOf(await api("/standings.csv"))).toEqual([
    '"player","matches won","matches lost","rounds won","rounds lost"',
    `"'=Cy",2,1,2,1`,
    '"Dee",1,0,1,0',
    '"Ada",1,1,1,1',
    '"Bo",0,1,0,1',
    '"Ève, ""E""",0,1,0,1',
  ]);
  const [, ...rows] = await linesOf(await api("/history.csv"));
  expect(rows.map((row) => row.split(",").at(-1))).toEqual(rounds.map(({ id }) => `"${origin}/replay/${id}"`));
  expect(rows[2]).toContain(`"Ève, ""E""","'=Cy","'=Cy","topOut"`);
});
