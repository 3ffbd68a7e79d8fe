import { createGuest, openTournament, until } from "@shadowdrop/client";
import { enter } from "@shadowdrop/testing/sessions";
import { it, onTestFinished } from "vitest";
import WebSocket from "ws";
import { describeInBrowser, expect, expectAccessible, hydrated, PHONE, readBoard } from "./testing";
import { expectToFit } from "./testing/fit";
import { expectNothingCutOff, openHall, turnTo } from "./testing/hall";
import { granted, READY, resign } from "./testing/headless";
import { button, drop, inPlay, pressKeys } from "./testing/room";

describeInBrowser("a tournament", (suite) => {
  async function enterByPhone(link, name) {
    const phone = await suite.open(link, PHONE);
    await phone.getByRole("textbox", { name: "Your name" }).fill(name);
    await phone.keyboard.press("Enter");
    await button(phone, "Check in").tap();
    return phone;
  }

  /** Resolves to the function that takes them to their table, ready. */
  async function enterHeadless(link, name) {
    const guest = await createGuest(suite.server.url, name);
    const session = openTournament(link, { token: guest.token, WebSocket });
    onTestFinished(() => session.close());
    expect(await session.request({ type: "join" })).toBeNull();
    return async (table) => {
      const { tournament } = await until(session, ({ reports }) => reports[table]);
      const player = await enter(`${suite.server.url}/r/${tournament.stages[0].tables[table - 1].room}`, guest);
      await granted(player, READY);
      return player;
    };
  }

  it("takes an organiser, two phones and the hall from the first entry to the podium, through a restart", async () => {
    const desk = await suite.open("/t");
    await desk.getByLabel("Name", { exact: true }).fill("Club <cup>");
    await button(desk, "Create tournament").click();
    await desk.waitForURL(/\/t\/\w+$/);
    await hydrated(desk);
    const link = desk.url();
    const order = async (data) =>
      expect(await desk.request.post(`/api/tournaments/${link.slice(-6)}/requests`, { data })).toBeOK();
    await order({ type: "configure", settings: { firstTo: 1, stages: 1, cut: 2, seeding: "hand" } });

    const [ada, bo] = [await enterByPhone(link, "Ada"), await enterByPhone(link, "Bo")];
    const seatings = [await enterHeadless(link, "Cy"), await enterHeadless(link, "Di")];
    await expect(desk.getByText("4 of 4 checked in")).toBeVisible();
    await button(desk, "Pair stage 1").click();
    await expect(button(desk, "Start stage 1")).toBeVisible();

    // The hall is a window of the organiser's own browser, and the pairs are still private.
    const sourceOf = async (url) => (await desk.request.get(url)).text();
    const { secrets, draft } = JSON.parse(/id="page-data">(.*?)<\/script>/.exec(await sourceOf(link))[1]).page
      .tournament;
    const hall = await openHall(await desk.context().newPage(), link);
    await expect(hall.getByRole("listitem")).toHaveText(["Ada", "Bo", "Cy", "Di"]);
    await expect(hall.getByRole("img", { name: `QR code for ${link}` })).toBeVisible();
    await Promise.all([desk, ada, hall].map(expectAccessible));
    for (const html of [await sourceOf(`${link}/hall`), await hall.content()]) {
      expect(html).not.toContain(secrets.key);
      expect(html).not.toContain(JSON.stringify(draft.pairings[0].players));
    }
    await expect(hall.locator("a,button,input")).toHaveCount(0);

    const sockets = [];
    hall.on("websocket", (socket) => socket.url().includes("/rooms/") && sockets.push(socket));
    await button(desk, "Start stage 1").click();
    await expect(hall.getByRole("listitem")).toHaveText([/Ada.*1.*Cy/, /Bo.*2.*Di/, /Cy.*1.*Ada/, /Di.*2.*Bo/]);
    await expect(hall.getByRole("timer")).toHaveText(/^(10:00|09:\d\d)$/);
    const others = await Promise.all(seatings.map((goTo, index) => goTo(index + 1)));
    await Promise.all([ada, bo].map((phone) => button(phone, "Ready").tap()));
    await inPlay(ada, bo);

    await turnTo(hall.locator(".hall-table").nth(1));
    const rows = await drop(ada);
    await expect.poll(async () => (await readBoard(hall, "Board of Ada")).rows).toEqual(rows);
    await order({ type: "clock", command: { type: "set", ms: 1000 } });
    await order({ type: "clock", command: { type: "start" } });
    await expect(hall.getByText("Time on the Round!")).toBeVisible();
    await expect(hall.getByRole("timer")).toHaveText("00:00");
    await expectNothingCutOff(hall, "boards");
    await expectAccessible(hall);

    await Promise.all(others.map(resign));
    await expect(hall.getByRole("rowheader")).toHaveText(["Ada", "Bo", "Cy", "Di"]);
    await expect.poll(() => new Set(sockets.map((socket) => socket.isClosed()))).toEqual(new Set([true]));
    await Promise.all([ada, bo].map((phone) => phone.getByRole("link", { name: "Back to the tournament" }).tap()));
    for (const phone of [ada, bo]) await expect(phone.getByText("it will call you")).toBeVisible();

    await suite.server.kill();
    await expect(hall.getByText("Reconnecting")).toBeVisible();
    await suite.server.start();
    await expect(hall.getByText("Reconnecting")).toBeHidden();
    suite.errors.splice(0, Infinity, ...suite.errors.filter((error) => !/WebSocket connection|net::ERR_/.test(error)));
    await button(desk, "Pair the top 2").click();
    await button(desk, "Start stage 2").click();
    await Promise.all([ada, bo].map((phone) => phone.getByRole("link", { name: "Go to your table" }).tap()));
    await expect(hall.locator("header")).toContainText("Final");
    await Promise.all([ada, bo].map((phone) => button(phone, "Ready").tap()));
    await inPlay(ada, bo);
    await pressKeys(bo, Array(15).fill("Space"));

    await expect(hall.getByRole("list", { name: "Podium" }).getByRole("listitem")).toHaveText([
      /1st.*Ada/,
      /2nd.*Bo/,
      /3rd/,
    ]);
    await expect(desk.getByText(/Ada.? won\./)).toBeVisible();
    await Promise.all([ada, bo].map((phone) => phone.getByRole("link", { name: "Back to the tournament" }).tap()));
    await expect(ada.getByText("You won the tournament")).toBeVisible();
    await expect(bo.getByText("You finished 2nd")).toBeVisible();
    await Promise.all([desk, bo, hall].map(expectAccessible));

    await ada.goto(`/p/${draft.pairings[0].players[0]}`);
    const places = ada.getByRole("region", { name: "Tournaments" });
    await expect(places.getByRole("listitem")).toHaveText(/Club <cup>.*1st of 4/);
    await expect(places.getByRole("link")).toHaveAttribute("href", new URL(link).pathname);
    await expectToFit(ada, "Tournaments");
    await expectAccessible(ada);
  });
});
