import { createGuest, createRoom, openRoom, until } from "@shadowdrop/client";
import { packAction, printStack } from "@shadowdrop/engine";
import { createSeekableReplay, encodeBinary, encodeText } from "@shadowdrop/replay";
import { it } from "vitest";
import WebSocket from "ws";
import { botReplay } from "../src/game/testing/games";
import { describeInBrowser, expect, expectAccessible, readBoard, reading } from "./testing";
import { press } from "./testing/solo";

const replay = botReplay();
const seekable = createSeekableReplay(replay);
const rowsAt = (seat, timeMs) => printStack(seekable.boardsAt(timeMs)[seat]);

function choose(page, name, content) {
  return page
    .getByLabel("Open a replay file")
    .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
}

describeInBrowser("the replay viewer", (suite) => {
  it("plays a dropped file, seeks, steps and swaps the players", async () => {
    const page = await suite.open("/replay");
    await expectAccessible(page);
    await page.evaluate(
      (bytes) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(bytes)], "round.sdr"));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
      },
      [...encodeBinary(replay)],
    );
    await expect(page.getByRole("heading", { name: "Fox v <b>Heron</b>" })).toBeVisible();
    await expect(page.getByRole("row", { name: "Lateness 0.0 s 1.2 s" })).toBeVisible();
    await expect(page.getByRole("img", { name: `Attacks marked: ${seekable.attacks.length}` })).toBeVisible();
    await expect.poll(async () => (await readBoard(page, "Fox's board")).rows.length).toBeGreaterThan(0);
    await page.getByLabel("Speed").selectOption("8");
    await page.getByLabel("Position").fill(`${seekable.durationMs - 3000}`);
    await expect(page.getByRole("button", { name: "Play", exact: true })).toBeVisible();

    await page.getByLabel("Position").fill("20000");
    expect((await readBoard(page, "Fox's board")).rows).toEqual(rowsAt(0, 20_000));
    expect((await readBoard(page, "<b>Heron</b>'s board")).rows).toEqual(rowsAt(1, 20_000));
    await press(page, "<b>Heron</b>");
    await expect(page.locator(".front")).toHaveAccessibleName("<b>Heron</b>'s board");
    await page.keyboard.press("ArrowRight");
    await expect(page.getByLabel("Position")).toHaveValue(`${seekable.lockTimes[1].find((timeMs) => timeMs > 20_000)}`);
    await expectAccessible(page);
  });

  it("keeps its keys after a control was used, and lets Space press a button that Tab reached", async () => {
    const page = await suite.open("/replay");
    await choose(page, "round.json", encodeText(replay));
    const shows = (name) => expect(page.getByRole("button", { name, exact: true })).toBeVisible();
    await page.getByLabel("Speed").focus();
    await page.keyboard.press("Space");
    await shows("Play");
    await page.getByLabel("Speed").focus();
    await page.keyboard.press("f");
    await expect(page.locator(".front")).toHaveAccessibleName("<b>Heron</b>'s board");
    await page.keyboard.press("ArrowDown");
    await expect(page.getByLabel("Speed")).toHaveValue("2");
    await press(page, "Next piece");
    await page.keyboard.press("Space");
    await shows("Pause");
    for (const key of ["Tab", "Tab", "Space"]) await page.keyboard.press(key);
    await shows("Stop practising");
  });

  it("gives the local date and the terms, and practises from just what it shows", async () => {
    const page = await suite.open("/replay", { timezoneId: "Pacific/Auckland", locale: "en-GB" });
    const drops = Array.from({ length: 10 }, (_, index) => packAction(1000 + index, "hardDrop"));
    const players = [
      {
        name: "Ada",
        start: { rows: ["GGG.GGGGGG"], queue: "O".repeat(11) },
        actions: [packAction(200, "receive"), ...drops],
      },
      { name: "Bo", start: { rows: ["LLL....JJJ"], queue: "I" }, actions: [packAction(120, "hardDrop")] },
    ];
    const rules = { overflow: "keep", arrival: "queued" };
    await choose(page, "round.json", encodeText({ seed: 1, rules, players, date: "2026-03-01T23:30:00Z" }));
    await expect(page.getByText("2 Mar 2026, 12:30")).toBeVisible();
    await expect(page.getByText(reading("Queued arrival · Handicap: 1 grey row for Ada"))).toBeVisible();

    await page.getByRole("button", { name: "Rewind to practise" }).press("Enter");
    const { rows, piece } = await readBoard(page, "Ada's board");
    // In the page, since a piece on so high a stack locks within half a second.
    const first = await page.getByRole("button", { name: "Practise from here" }).evaluate(async (button) => {
      button.click();
      const well = () => document.querySelector('[aria-label="Your board"]');
      while (!well()) await new Promise(requestAnimationFrame);
      return { ...well().dataset };
    });
    expect(first).toMatchObject({ rows: rows.join("/"), piece: "O" });
    expect(piece).toBe("O");

    await page.getByRole("button", { name: "Stop practising" }).press("Enter");
    await page.getByLabel("Position").fill("500");
    await page.getByRole("button", { name: "Practise from here" }).press("Enter");
    await expect(page.getByRole("img", { name: "Your board" })).toBeVisible();
    await expect(page.getByRole("img", { name: "1 row waiting" })).toBeAttached();
    await expect(page.locator("[data-figure=Lines]")).toHaveText("0");
    await page.keyboard.press("Space");
    expect((await readBoard(page)).rows.slice(-2)).toEqual(["GGG.GGGGGG", "LLL....JJJ"]);
  });

  it("plays a round that the relay stored", async () => {
    const link = await createRoom(suite.server.url);
    const sessions = [];
    for (const name of ["Ada", "Bo"]) {
      const session = openRoom(link, { token: (await createGuest(suite.server.url, name)).token, WebSocket });
      sessions.push(session);
      for (const request of [{ type: "sit" }, { type: "ready", ready: true }]) await session.request(request);
    }
    const [ada] = sessions;
    await until(ada, ({ phase }) => phase === "playing");
    while (ada.input("hardDrop"));
    const { round } = (await until(ada, ({ room }) => room.round.replayStored)).room;
    for (const session of sessions) session.close();

    const page = await suite.open(`/replay/${round.id}`);
    await expect(page.getByText(reading("Bo won"))).toBeVisible();
    await expect(page.getByRole("row", { name: "Lateness" })).toBeVisible();
    await expect(page.getByRole("button", { name: "Play", exact: true })).toBeVisible();
    expect((await readBoard(page, "Ada's board")).rows).toEqual(printStack(ada.boardsAt(performance.now())[0]));
  });

  it("opens a file that was chosen before its script ran", async () => {
    const page = await suite.newPage();
    const chosen = choose(page, "round.json", encodeText(replay));
    await page.route("**/*.js", (route) => chosen.then(() => route.continue()));
    await page.goto("/replay");
    await expect(page.getByRole("heading", { name: "Fox" })).toBeVisible();
  });

  it("refuses a tampered file with the reason, and keeps what was playing", async () => {
    const page = await suite.open("/replay");
    await choose(page, "empty.json", "");
    await expect(page.getByRole("alert")).toContainText("empty.json cannot be played");
    await choose(page, "good.json", encodeText(replay));
    await expect(page.getByRole("heading", { name: "Fox" })).toBeVisible();
    await choose(page, "bad.json", encodeText(replay).replace(/"(left|right|hardDrop|hold|rotate\w+)"/, '"jump"'));
    await expect(page.getByRole("alert")).toContainText("player 1, action 1: it is not a known action");
    await expect(page.getByRole("heading", { name: "Fox" })).toBeVisible();
  });

  it("practises from a moment, and from that moment's fumen", async () => {
    const page = await suite.open("/replay");
    await choose(page, "round.json", encodeText(replay));
    await press(page, "Pause");
    await page.getByLabel("Position").fill("15000");
    const position = { rows: rowsAt(0, 15_000), piece: seekable.boardsAt(15_000)[0].piece.kind };
    await press(page, "Practise from here");
    expect(await readBoard(page)).toMatchObject(position);
    await page.keyboard.press("Space");
    expect((await readBoard(page)).rows).not.toEqual(position.rows);
    await press(page, "Stop practising");
    await expect(page.getByLabel("Position")).toHaveValue("15000");

    await press(page, "Export as a fumen");
    const link = await page.getByLabel("Fumen link").inputValue();
    await expectAccessible(page);
    const solo = await suite.open("/solo");
    await press(solo, "Practise from a fumen");
    await solo.getByLabel("Fumen or link").fill("nonsense");
    await solo.keyboard.press("Enter");
    await expect(solo.getByRole("alert")).toContainText("not a fumen");
    await expectAccessible(solo);
    await solo.getByLabel("Fumen or link").fill(`Try this (${link.replace("v115", "D115")}), it is good`);
    await solo.keyboard.press("Enter");
    expect(await readBoard(solo)).toMatchObject(position);
  });
});
