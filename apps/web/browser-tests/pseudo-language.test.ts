import { until } from "@shadowdrop/client";
import { encodeText } from "@shadowdrop/replay";
import { it } from "vitest";
import { Archive } from "../../server/src/storage/archive/archive";
import { openSqlite } from "../../server/src/storage/sqlite/sqlite";
import { storeSeason } from "../../server/src/testing/season";
import { digInputs } from "../src/game/testing/dig";
import { botReplay } from "../src/game/testing/games";
import { describeInBrowser, expect, expectTranslated, hydrated, PSEUDO, pseudo } from "./testing";
import { clearOfMidnight, countedDown, seedGranted, typeInputs } from "./testing/dig";
import { dropOut, openDuo, skipCountdown } from "./testing/duo";
import { expectNothingCutOff } from "./testing/hall";
import { granted, headless, QUEUE, READY, resign, SIT } from "./testing/headless";
import { expectNoPlainWords } from "./testing/pseudo";
import { enter, inPlay } from "./testing/room";

const STILL = { ...PSEUDO, reducedMotion: "reduce" } as const;

const button = (page, message) => page.getByRole("button", { name: pseudo(message), exact: true }).first();
/** By keyboard, which a card that has just appeared does not ignore. */
const press = (page, message) => button(page, message).press("Enter");

async function visit(page, address) {
  await page.goto(address);
  await hydrated(page);
  await expectTranslated(page, address.replace(/\W/g, " ").slice(0, 20));
}

async function openEach(page, tabs, title) {
  await tabs.first().waitFor();
  for (const [index, tab] of (await tabs.all()).entries()) {
    await tab.click();
    await expectTranslated(page, `${title} ${index}`);
  }
}

// Names are in capitals, which are not taken for words left in the code.
describeInBrowser("in a language with longer words, every word is translated and fits", (suite) => {
  async function named(name) {
    const page = await suite.newPage(STILL);
    const { id } = await (await page.request.post("/api/me", { data: { name } })).json();
    return [page, id];
  }

  it("in a room, for a player, a visitor and the projector", async () => {
    const [[ada], [cy]] = [await named("ADA"), await named("CY")];
    const data = { sit: true, public: true };
    const link = `/r/${(await (await ada.request.post("/api/rooms", { data })).json()).code}`;
    await expectTranslated(await enter(ada, link), "invitation");
    await expectTranslated(await enter(cy, link), "free seat");
    await press(ada, "Set clock");
    await ada.getByRole("dialog").waitFor();
    await expectTranslated(ada, "clock");
    await ada.keyboard.press("Escape");

    await press(ada, "Room options");
    await ada
      .getByRole("radio", { name: pseudo("Winner stays") })
      .first()
      .check();
    await ada.getByRole("combobox", { name: pseudo("First to") }).selectOption("2");
    await press(ada, "Save");
    await ada.getByRole("dialog").waitFor({ state: "detached" });
    const bo = await headless(suite, link, "BO", SIT, READY);
    await press(ada, "Ready");
    await inPlay(ada);
    await expectTranslated(ada, "round");
    await resign(bo);
    await until(bo, ({ room }) => room.round.replayStored);
    await ada.locator(".summary").waitFor();
    await expectTranslated(ada, "result");
    await press(ada, "Room options");
    await openEach(ada, ada.getByRole("tab"), "options");
    await granted(await headless(suite, link, "DI"), QUEUE);
    await expectTranslated(cy, "queue");
    await visit(cy, `${link}/projector`);
    await visit(cy, "/");
  });

  it("in the local games, settings and replays", async () => {
    await clearOfMidnight();
    const [page] = await named("ADA");
    for (const address of ["/bot", "/solo", "/daily"]) await visit(page, address);
    const seed = await seedGranted(page, () => press(page, "verb|Play"));
    await countedDown(page);
    await typeInputs(page, digInputs(seed));
    await button(page, "See the table").waitFor();
    await expectTranslated(page, "finished");
    await press(page, "See the table");
    await expectTranslated(page, "daily table");
    await press(page, "Settings");
    await page.getByRole("dialog").waitFor();
    await expectTranslated(page, "settings");

    await visit(page, "/replay");
    const replay = botReplay();
    const players = replay.players.map((player, seat) => ({ ...player, name: `P${seat}` }));
    const buffer = Buffer.from(encodeText({ ...replay, players }));
    await page.locator("[type=file]").setInputFiles({ name: "A.JSON", mimeType: "text/plain", buffer });
    await page.getByText(pseudo("Lateness")).first().waitFor();
    await expectTranslated(page, "viewer");
    await press(page, "Review");
    await page.locator(".review").waitFor();
    await expectTranslated(page, "review");
  }, 300_000);

  it("with two on one device", async () => {
    const page = await openDuo(suite, { firstTo: 1, handicap: [0, 12] }, STILL);
    const look = (title) => expectTranslated(page, `duo ${title}`, ["Ann", "Bo"]);
    await look("joining");
    for (const message of ["Rules", "Name and controls"]) {
      await press(page, message);
      await look(message);
      await page.keyboard.press("Escape");
    }
    for (const key of ["a", "ArrowLeft"]) await page.keyboard.press(key);
    await press(page, "verb|Start");
    await skipCountdown(page);
    await dropOut(page, () => page.keyboard.press("ArrowUp"));
    await look("result");
  });

  it("on a player's own pages", async () => {
    const [page, id] = await named("ADA");
    await suite.server.kill("SIGTERM");
    const file = await openSqlite(suite.server.dataDir);
    const others = [0, 1, 2, 3, 4].map((index) => ({ id: `${index}`.repeat(20), name: `P${index}` }));
    await storeSeason(new Archive(file.db), [{ id, name: "ADA" }, ...others], 14);
    file.close();
    await suite.server.start();

    const addresses = [`/p/${id}`, `/p/${others[0].id}`, "/leaderboard", "/leaderboard/dig", "/link", "/devices"];
    for (const address of addresses) await visit(page, address);
    await press(page, "Use on another device");
    await page.locator(".link-code").waitFor();
    await expectTranslated(page, "link code");
    for (const address of ["/nowhere", "/r/ABC234", "/p/nobody"]) await visit(page, address);
    expect(suite.errors.splice(0).filter((error) => !/404/.test(error))).toEqual([]);
  });

  it("in a tournament, for its organiser, an entrant and the hall", async () => {
    const [[desk], [ada], [bo], [cy]] = [await named("ORG"), await named("ADA"), await named("BO"), await named("CY")];
    await visit(desk, "/t");
    const data = { name: "CUP", format: "swiss", stages: 1 };
    const { code } = await (await desk.request.post("/api/tournaments", { data })).json();
    const ask = async (page, data) =>
      expect(await page.request.post(`/api/tournaments/${code}/requests`, { data })).toBeOK();
    const lookAtAll = async (title) => {
      for (const [role, page] of Object.entries({ desk, ada })) {
        await page.goto(`/t/${code}`);
        await hydrated(page);
        await expectTranslated(page, `${title} ${role}`);
      }
      await cy.goto(`/t/${code}/hall`);
      await hydrated(cy);
      await expectNoPlainWords(cy, title);
      await expectNothingCutOff(cy, `pseudo ${title}`);
    };
    for (const page of [bo, cy]) await ask(page, { type: "join" });
    await lookAtAll("entry");
    await ask(ada, { type: "join" });
    for (const type of ["pair", "start"]) await ask(desk, { type });
    await lookAtAll("stage");
    await openEach(desk, desk.locator(".desk-tabs > *"), "desk");
    await ask(desk, { type: "correct", table: 1, score: [2, 1] });
    await ask(desk, { type: "end" });
    await lookAtAll("podium");
  });
});
