import { encodeText } from "@shadowdrop/replay";
import { it } from "vitest";
import { urlsOf } from "../src/game/site/urls";
import { runningGame } from "../src/game/testing/games";
import { ROUTES } from "../src/routes";
import { describeInBrowser, expect, hydrated } from "./testing";

const SERVED = Object.keys(ROUTES).filter((kind) => ROUTES[kind].path !== null && !ROUTES[kind].script);

describeInBrowser("the table of routes", (suite) => {
  const newCode = async (page, path = "") => {
    const [route, data] = path.startsWith("/t/") ? ["tournaments", { name: "Cup", format: "swiss" }] : ["rooms"];
    return (await (await page.request.post(`/api/${route}`, { data })).json()).code;
  };
  const newLink = async (page) => {
    const game = runningGame();
    for (let nowMs = 100; game.board.piece; nowMs += 200) game.input("hardDrop", nowMs);
    const data = encodeText(game.replay(new Date(0)));
    return (await (await page.request.post("/api/challenge-links", { data })).json()).id;
  };
  const kindOf = async (response) =>
    JSON.parse(/id="page-data">(.*?)<\/script>/.exec(await response.text())[1]).page.kind;

  it.each(SERVED)("has %s served with its script preloaded, and hydrated", async (kind) => {
    const page = await suite.newPage();
    const { id } = await (await page.request.post("/api/me", { data: {} })).json();
    const path = ROUTES[kind].path.replace(":code", await newCode(page, ROUTES[kind].path)).replace(/:\w+\?$/, "");
    const ownId = kind === "challenge" ? await newLink(page) : id;
    const response = await page.goto(path.replace(":id", ownId).replace(":board/", "dig"));
    expect([response.status(), await kindOf(response)]).toEqual([200, kind]);
    expect(await response.text()).toContain(`<link rel="modulepreload" href="/assets/${kind}-page-`);
    await hydrated(page);
  });

  it("has the page that each of the app's links means", async () => {
    const page = await suite.newPage();
    const code = await newCode(page);
    const { home, solo, bot, replay, room, projector, leaderboard } = urlsOf({ basePath: "" });
    const links = { home, solo, bot, leaderboard, replay: replay(), room: room(code), projector: projector(code) };
    for (const [kind, link] of Object.entries(links)) expect(await kindOf(await page.request.get(link))).toBe(kind);
  });
});
