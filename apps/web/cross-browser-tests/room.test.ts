import { until } from "@shadowdrop/client";
import { formatCountdown } from "@shadowdrop/clock";
import { printStack } from "@shadowdrop/engine";
import { expect, it, vi } from "vitest";
import { granted, READY } from "../browser-tests/testing/headless";
import { keepScreenshot, pictureOf, rowsOnScreen } from "./testing/picture";
import { connected, inPlay, KEYS, press, read, seatWithBo, shown, type } from "./testing/steps";
import { describeInEach } from "./testing/suite";

const { left, right, space, tab: tabKey, enter } = KEYS;

describeInEach("a room", (suite) => {
  it("plays a round through a reload, draws it as the relay has it, and shows its replay", async () => {
    const tab = await suite.newTab();
    const bo = await seatWithBo(suite, tab);
    const boardOf = (seat) => bo.view.room.round.play.boards[seat];
    const stackOf = (seat) => printStack(boardOf(seat));
    const expectDrawn = (pieces) =>
      vi.waitFor(async () => {
        expect(boardOf(1).pieces).toBe(pieces);
        const picture = pictureOf(stackOf(1), stackOf(0));
        expect(picture.join()).toContain("~");
        expect(await rowsOnScreen(tab, picture.length)).toEqual(picture);
      }, 15_000);
    await press(tab, "Ready");
    await granted(bo, READY);
    await inPlay(tab);
    await until(bo, ({ phase }) => phase === "playing");
    for (const kind of ["slideRight", "hardDrop"]) bo.input(kind);
    await type(tab, `${left.repeat(4)}${space}x${space}`);
    await expectDrawn(2);
    expect(stackOf(1).join("\n")).toMatch(/^[A-Z]/m);

    await tab.reload();
    await inPlay(tab);
    await expectDrawn(2);
    expect(await read(tab, "#app")).not.toContain("no longer ready");
    await type(tab, `c${right.repeat(2)}${space}`);
    await expectDrawn(3);
    await keepScreenshot(tab, "round");

    while (bo.input("hardDrop"));
    const { room } = await until(bo, (view) => view.room.round.replayStored);
    expect(room.round.result).toMatchObject({ winner: 1, reason: "topOut" });
    await expect.poll(() => read(tab, "main")).toMatch(/You won.*Rows sent/);
    await keepScreenshot(tab, "result");

    await tab.goto(`/replay/${room.round.id}`);
    const rows = stackOf(0);
    await shown(tab, "input[type=range]");
    await expect.poll(() => read(tab, ".front", "data-rows"), { timeout: 60_000 }).toBe(rows.join("/"));
    const toppedOut = rows.slice(-6).map((row) => row.replace(/\w/g, "G"));
    await expect.poll(() => rowsOnScreen(tab, 6)).toEqual(pictureOf(toppedOut, stackOf(1)));
    await keepScreenshot(tab, "replay");
  });

  it("sets the clock by keyboard, runs it through a reload, and pauses it where the relay does", async () => {
    const tab = await suite.newTab();
    const bo = await seatWithBo(suite, tab);
    expect(await tab.evaluate(() => document.querySelector(".old-browser").offsetHeight)).toBe(0);
    const face = () => read(tab, "[role=timer]");
    await press(tab, "Set clock");
    await shown(tab, "dialog[open] input:focus");
    await type(tab, `12${tabKey}34`);
    await keepScreenshot(tab, "clock");
    await type(tab, enter);
    await expect.poll(face).toBe("12:34");
    await press(tab, "Start clock");
    await expect.poll(face).toMatch(/^12:(2\d|3[0-3])$/);

    await tab.reload();
    await connected(tab);
    const before = await face();
    await expect.poll(face).not.toBe(before);
    await press(tab, "Pause clock");
    const { room } = await until(bo, (view) => !view.room.clock.countdown.running);
    await expect.poll(face).toBe(formatCountdown(room.clock.countdown.remainingMs));
  });
});
