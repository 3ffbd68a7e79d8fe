import { it } from "vitest";
import { describeInBrowser, expect, expectAccessible, hydrated } from "./testing";
import { button, connected, drop, enter, expectRows, inPlay, newRoom, say, seatTwo, startRound } from "./testing/room";
import { topOut } from "./testing/solo";
import { interpose } from "./testing/wire";

describeInBrowser("a room through trouble", (suite) => {
  function forgiveErrors(pattern) {
    suite.errors.splice(0, Number.POSITIVE_INFINITY, ...suite.errors.filter((error) => !pattern.test(error)));
  }

  it("opens no socket after socket while the server is down, for which the browser would hold back the next", async () => {
    const [ada, link] = await newRoom(suite);
    await enter(ada, link);
    const tries = { sockets: 0, requests: 0 };
    ada.on("websocket", () => tries.sockets++).on("requestfailed", () => tries.requests++);
    await suite.server.kill();
    await expect.poll(() => tries.requests).toBeGreaterThan(2);
    await suite.server.start();
    await connected(ada);
    expect(tries.sockets).toBe(2);
    forgiveErrors(/WebSocket connection|net::ERR_/);
  });

  it("goes on through a reload, a second tab and a relay that is killed", async () => {
    const { ada, bo, link } = await seatTwo(suite);
    await button(ada, "Start clock").click();
    await say(bo, "before the crash");
    await startRound([ada, bo]);
    await button(bo, "Resign").click();
    await startRound([ada, bo], "Rematch");

    const beforeReload = await drop(ada);
    await ada.reload();
    await inPlay(ada);
    await expectRows(ada, "Your board", beforeReload);
    await expectRows(bo, "Opponent's board", await drop(ada));

    const tab = await enter(await bo.context().newPage(), link);
    await expect(tab.getByText("Another tab controls your seat.")).toBeVisible();
    await button(tab, "Take over").click();
    await expect(bo.getByText("Another tab controls your seat.")).toBeVisible();
    await inPlay(tab);
    await expectRows(bo, "Your board", await drop(tab));
    await bo.close();

    await suite.server.kill("SIGKILL");
    await expect(ada.getByText("Reconnecting")).toBeVisible();
    const offline = [await drop(ada), await drop(tab)];
    const clockBefore = await ada.getByRole("timer").textContent();
    await suite.server.start();
    await expectRows(tab, "Opponent's board", offline[0]);
    await expectRows(ada, "Opponent's board", offline[1]);
    await topOut(tab);
    await expect(ada.getByRole("status")).toHaveText("You won");

    // Only a new page shows what the relay itself kept.
    await enter(ada, link);
    await expect(ada.locator("[data-wins]")).toHaveText(["2", "0"]);
    await expect(ada.getByRole("log")).toContainText("Bo: before the crash");
    await expect(button(ada, "Pause clock")).toBeVisible();
    await expect.poll(async () => (await ada.getByRole("timer").textContent()) < clockBefore).toBe(true);
    forgiveErrors(/WebSocket connection|net::ERR_/);
  });

  it("keeps moves that never reached the relay through a reload", async () => {
    let losing = true;
    const { ada, bo } = await seatTwo(suite, {
      fromPage: (message) => (losing && message.type === "batch" ? null : message),
    });
    await startRound([ada, bo]);
    await drop(bo);
    await drop(bo);
    const unsent = await drop(bo);
    await bo.reload();
    losing = false;
    await expectRows(bo, "Your board", unsent);
    await expectRows(ada, "Opponent's board", unsent);
  });

  it("catches up after a slow socket, carries out what was pressed meanwhile, and returns from the page cache", async () => {
    const [ada, link] = await newRoom(suite);
    await enter(ada, link);
    let open = null;
    const bo = await suite.newPage();
    await interpose(bo, { opens: new Promise((resolve) => (open = resolve)) });
    await bo.goto(link);
    await button(bo, "Join").click();
    await say(ada, "between page and socket");
    await button(ada, "Ready").click();
    await expect(button(ada, "Not yet")).toBeVisible();
    await expect(bo.getByRole("log")).not.toContainText("between");
    open();
    await expect(bo.getByText(/Ada. is waiting for you/)).toBeVisible();
    await expect(bo.getByText("between page and socket")).toHaveCount(1);

    // Playwright turns the back/forward cache off, so its two events stand in for it.
    const transition = (type) => dispatchEvent(new PageTransitionEvent(type, { persisted: true }));
    await bo.evaluate(transition, "pagehide");
    await expect(ada.getByText(/is away/)).toBeVisible();
    await say(ada, "while cached");
    await bo.evaluate(transition, "pageshow");
    await expect(bo.getByRole("log")).toContainText("while cached");
    await expect(button(bo, "Ready")).toBeVisible();

    await bo.close();
    await expect(ada.getByText(/is away/)).toBeVisible();
    expect(await button(ada, "Free their seat").count()).toBe(0);
    await button(ada, "Free their seat").click();
    await expect(ada.getByText("Waiting for an opponent.")).toBeVisible();
  });

  it("reloads once for a new build, after the round and once nothing typed would be lost", async () => {
    let build = null;
    const fromRelay = (message) => (message.type === "welcome" && build ? { ...message, build } : message);
    const { ada, bo, link } = await seatTwo(suite, { fromRelay });
    await startRound([ada, bo]);
    build = "newer";
    await enter(bo, link);
    let loads = 0;
    bo.on("request", (request) => request.isNavigationRequest() && loads++);
    // Longer than the page takes to decide on a reload.
    const chanceToReload = () => bo.evaluate(() => new Promise((resolve) => setTimeout(resolve, 1300)));

    await chanceToReload();
    await bo.getByRole("textbox", { name: "Message" }).fill("good game");
    await button(ada, "Resign").click();
    await expect(bo.getByRole("status")).toHaveText("You won");
    await chanceToReload();
    expect(loads).toBe(0);
    await Promise.all([bo.waitForEvent("load"), button(bo, "Send").click()]);
    await connected(bo);
    await chanceToReload();
    expect(loads).toBe(1);

    await ada.route(/room-dialog/, (route) => route.fulfill({ status: 404 }), { times: 1 });
    await Promise.all([ada.waitForEvent("load"), button(ada, "Room options").click()]);
    await button(ada, "Room options").click();
    await expect(ada.getByRole("dialog")).toBeVisible();
    forgiveErrors(/404/);
  });

  it("reloads once when the relay turns a page or a projector away for its version, and then says why", async () => {
    const [ada, link] = await newRoom(suite);
    // Nothing after the hello is passed on: it could reach a socket that the relay has closed, which is a console error.
    const outdated = { fromPage: (message) => (message.type === "hello" ? { ...message, version: 99 } : null) };
    await interpose(ada, outdated);
    const projector = await suite.newPage();
    await interpose(projector, outdated);
    for (const [page, address] of [
      [projector, `${link}/projector`],
      [ada, link],
    ]) {
      await page.goto(address);
      await page.waitForEvent("load");
      await hydrated(page);
      await expect(page.getByRole("alert")).toContainText("different versions");
    }
    await expect(button(ada, "Reload")).toBeVisible();
    await expect(button(ada, "Ready")).toHaveCount(0);
    await expectAccessible(ada);
  });
});
