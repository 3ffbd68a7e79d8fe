import { createGuest, createTournament, openTournament, until } from "@shadowdrop/client";
import { enter, startRound, topOut } from "@shadowdrop/testing/sessions";
import { standings } from "@shadowdrop/tournament";
import { expect, it, onTestFinished } from "vitest";
import WebSocket from "ws";
import { serve } from "../../../testing/server";

const FILES = ["pairings", "results", "standings"].flatMap((name) => [`${name}.csv`, `${name}.json`]);

async function cup(settings, names) {
  const { origin } = await serve();
  const [org, ...guests] = await Promise.all(["Org", ...names].map((name) => createGuest(origin, name)));
  const link = await createTournament(origin, { name: "Cup", firstTo: 1, seeding: "hand", ...settings }, org.token);
  const api = `${origin}/api/tournaments/${link.slice(-6)}`;
  const headersOf = ({ token }) => ({ authorization: `Bearer ${token}`, "content-type": "application/json" });
  const ask = async (guest, request) => {
    const answer = await fetch(`${api}/requests`, {
      method: "POST",
      headers: headersOf(guest),
      body: JSON.stringify(request),
    });
    expect(await answer.json()).toHaveProperty("position");
  };
  const get = (file) => fetch(`${api}/export/${file}`, { headers: headersOf(org) });
  const desk = openTournament(link, { token: org.token, WebSocket });
  onTestFinished(() => desk.close());
  for (const guest of guests) await ask(guest, { type: "join" });
  const order = async (...requests) => {
    for (const request of requests) expect(await desk.request(request)).toBeNull();
  };
  return {
    ...{ origin, api, guests, desk, ask, order, get },
    json: async (name) => (await (await get(`${name}.json`)).json())[name],
    sheet: async (name) => (await (await get(`${name}.csv`)).text()).split("\r\n").slice(1, -1),
  };
}

const [PAIR, START] = [{ type: "pair" }, { type: "start" }];

it("exports every stage with ids and replays, names as text, and nothing that is private", async () => {
  const names = ["=1+1", 'Zoë "Z", Jr', "007"];
  const { origin, api, guests, desk, ask, order, get, json, sheet } = await cup({ format: "swiss", stages: 2 }, names);
  const [sum, zoe, bond] = guests;
  await order(PAIR);
  expect([await json("pairings"), await sheet("pairings")]).toEqual([[], []]);

  await order(START);
  const { tournament } = await until(desk, ({ reports }) => reports[1]);
  const { room } = tournament.stages[0].tables[0];
  const players = await Promise.all([sum, zoe].map((guest) => enter(`${origin}/r/${room}`, guest)));
  expect((await json("results")).map(({ table }) => table)).toEqual([2]);
  await startRound(...players);
  topOut(players[1]);
  await until(desk, (view) => view.tournament.stages[0].tables[0].result);

  const newPhone = await createGuest(origin, "Phone");
  await ask(newPhone, { type: "claim", entrant: sum.id });
  await order({ type: "answerClaim", guest: newPhone.id, granted: true }, PAIR);
  for (const file of FILES) {
    const [own, anyone] = await Promise.all([get(file), fetch(`${api}/export/${file}`)]);
    expect(own.headers.get("content-disposition")).toBe(`attachment; filename="shadowdrop-${tournament.code}-${file}"`);
    const text = await own.text();
    expect(text).toBe(await anyone.text());
    expect(text).not.toContain(sum.id);
  }

  await order(START, { type: "correct", table: 1, score: [0, 0], winner: null });
  const results = await json("results");
  expect(results.map(({ stage, names, winner, source }) => [stage, names, winner, source])).toEqual([
    [1, [names[0], names[1]], 0, "table"],
    [1, [names[2], null], 0, "walkover"],
    // Level on points, so the draw seats them.
    [2, expect.arrayContaining([names[0], names[2]]), null, "organiser"],
    [2, [names[1], null], 0, "walkover"],
  ]);
  const [{ id, replay }] = results[0].rounds;
  expect([replay, (await fetch(replay)).status]).toEqual([`${origin}/replay/${id}`, 200]);
  expect(results).toMatchObject(await json("pairings"));
  const rows = await json("standings");
  expect(rows).toMatchObject(standings([newPhone.id, zoe.id, bond.id], results));

  // An id can begin with a dash, which a spreadsheet would take for a formula too.
  const [a, b, c] = [newPhone, zoe, bond].map((guest) => `"${guest.id.replace(/^-/, "'-")}"`);
  const played = `1,1,"swiss",,"${room}","'=1+1","Zoë ""Z"", Jr",${a},${b}`;
  expect((await sheet("pairings"))[0]).toBe(played);
  expect((await sheet("results")).slice(0, 3)).toEqual([
    `${played},1,0,0,"won","'=1+1",${a},"no","no","table","${replay}"`,
    `1,2,"swiss",,,"007",,${c},,1,0,0,"bye","007",${c},"no","no","walkover",""`,
    expect.stringContaining(',0,0,0,"drawn",,,"no","no","organiser"'),
  ]);
  expect(await sheet("standings")).toEqual([
    `1,"007",${c},4,1,1,0,0.666667,1,1,"no"`,
    `2,"'=1+1",${a},4,1,1,0,0.583333,1,0.75,"no"`,
    `3,"Zoë ""Z"", Jr",${b},3,1,0,1,0.666667,0.5,1,"no"`,
  ]);
}, 20_000);

it("leaves out a table that a correction has unseated, and says when there is no such tournament", async () => {
  const { origin, order, json } = await cup({ format: "knockout" }, ["Ann", "Ben", "Cy"]);
  const win = (score) => ({ type: "correct", stage: 1, table: 1, score, unseat: true });
  await order(PAIR, START, win([1, 0]), PAIR, START, win([0, 1]), PAIR, START);
  expect((await json("pairings")).map(({ stage, match, names }) => [stage, match, ...names])).toEqual([
    [1, "W1-2", "Ben", "Cy"],
    [3, "F", "Ann", "Cy"],
  ]);

  const missing = await fetch(`${origin}/api/tournaments/AAAAAA/export/results.csv`);
  expect([missing.status, (await missing.json()).error.code]).toEqual([404, "unknownTournament"]);
  const { paths } = await (await fetch(`${origin}/api/openapi.json`)).json();
  expect(Object.keys(paths)).toEqual(
    expect.arrayContaining(FILES.map((file) => `/api/tournaments/{code}/export/${file}`)),
  );
});
