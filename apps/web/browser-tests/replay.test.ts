import { createGuest, createRoom, openRoom, until } from "@shadowdrop/client";
import { printStack } from "@shadowdrop/engine";
import { createSeekableReplay, encodeBinary, encodeText } from "@shadowdrop/replay";
import { it } from "vitest";
import WebSocket from "ws";
import { botReplay } from "../src/game/testing/games";
import { describeInBrowser, expect, expectAccessible, readBoard } from "./testing";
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
    await expect(page.getByText("Bo won")).toBeVisible();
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
    await expect(page.getByRole("alert")).toContainText('player 1 ("Fox"), action');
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
    await solo.getByLabel("Fumen or link").fill(link);
    await solo.keyboard.press("Enter");
    expect(await readBoard(solo)).toMatchObject(position);
  });
});
