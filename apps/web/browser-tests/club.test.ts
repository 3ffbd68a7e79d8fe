import { readFileSync } from "node:fs";
import { createRoom, until } from "@shadowdrop/client";
import { it } from "vitest";
import { describeInBrowser, expect, expectAccessible, PHONE, readBoard, reading } from "./testing";
import { granted, headless, QUEUE, READY, resign, SIT, sendRows } from "./testing/headless";
import { button, enter, inPlay, newRoom, setClock } from "./testing/room";

const configure = (settings) => ({ type: "configure", settings });
const tab = (page, name) => page.getByRole("tab", { name });
const radio = (page, name) => page.getByRole("radio", { name: new RegExp(`^${name}`) });
const standings = (page) => page.getByRole("table", { name: "Standings" }).getByRole("row");
const person = (page, name) => page.getByRole("dialog").getByRole("listitem").filter({ hasText: name });

async function openOptions(page, name = "Settings") {
  await button(page, "Room options").click();
  await tab(page, name).click();
}

function noteWakeLocks() {
  const request = navigator.wakeLock.request.bind(navigator.wakeLock);
  navigator.wakeLock.request = (type) => {
    document.documentElement.dataset.awake = type;
    return request(type);
  };
}

async function save(page) {
  await button(page, "Save").click();
  await expect(page.getByRole("dialog")).toBeHidden();
}

describeInBrowser("a club night", (suite) => {
  const emptyRoom = async () => new URL(await createRoom(suite.server.url)).pathname;

  it("lets a guest on a phone read the terms, queue, and take the loser's seat", async () => {
    const path = await emptyRoom();
    const ada = await headless(suite, path, "Ada", SIT, configure({ winnerStays: true }));
    const bo = await headless(suite, path, "Bo", SIT);
    const phone = await suite.newPage(PHONE);
    await phone.addInitScript(noteWakeLocks);
    await enter(phone, path);
    await expect(phone.locator(".terms")).toHaveText("First to 1 · Winner stays");
    await openOptions(phone);
    await expect(radio(phone, "Winner stays")).toBeChecked();
    await expect(radio(phone, "Winner stays")).toBeDisabled();
    await expect(button(phone, "Save")).toHaveCount(0);
    await button(phone, "Close").tap();

    const queue = phone.getByRole("region", { name: "Queue" });
    await button(phone, "Rename").tap();
    await phone.getByRole("textbox", { name: "New name" }).fill("Dee");
    await button(phone, "Save").tap();
    await button(phone, "Queue up").tap();
    await expect(queue).toContainText("You are next");
    await expect(queue.getByRole("listitem")).toHaveText(["Dee"]);
    await expect(phone.locator("html")).toHaveAttribute("data-awake", "screen");
    await expect(queue).toContainText(/The players have \d+ s to get ready/);
    for (const player of [ada, bo]) await granted(player, READY);
    const cy = await headless(suite, path, "Cy", QUEUE);
    await button(phone, "Step out").tap();
    await button(phone, "Queue up").tap();
    await expect(queue).toContainText("You are number 2");
    await granted(cy, { type: "queue", queued: false }, QUEUE);
    await resign(bo);

    await expect(button(phone, "Ready")).toBeVisible();
    await expect(queue.getByRole("listitem")).toHaveText(["Cy"]);
    await expect(queue).toContainText(/You have \d+ s to get ready/);
    await button(phone, "Ready").tap();
    await until(ada, ({ room }) => room.seats[1].ready);
    await expectAccessible(phone);
  });

  it("plays a timed match with a handicap and queued arrival, one more round on a tie, and files it", async () => {
    const [ada, path] = await newRoom(suite);
    await enter(ada, path);
    const bo = await headless(suite, path, "=Bo", SIT);
    await openOptions(ada);
    await radio(ada, "Timed match").check();
    await ada.getByLabel("Match length").selectOption("05:00");
    await radio(ada, "Queued").check();
    await ada.getByLabel(reading("Handicap, Ada")).selectOption("3");
    await expectAccessible(ada);
    await save(ada);
    await expect(ada.locator(".terms")).toHaveText(
      reading("Timed match, 05:00 · Queued arrival · 3 grey rows for Ada"),
    );

    await button(ada, "Ready").click();
    await granted(bo, READY);
    await inPlay(ada);
    expect((await readBoard(ada)).rows).toEqual(Array(3).fill(expect.stringMatching(/^G*\.G*$/)));
    expect((await readBoard(ada, "Opponent's board")).rows).toEqual([]);
    await sendRows(bo, 1);
    const meter = ada.getByRole("img", { name: /\d rows? waiting/ });
    await expect(meter).toBeAttached();
    expect((await readBoard(ada)).rows).toHaveLength(3);
    await ada.keyboard.press("Space");
    await expect(meter).toHaveCount(0);
    expect((await readBoard(ada)).rows.at(-1)).not.toContain("G");
    await resign(bo);

    await granted(bo, { type: "clock", command: { type: "pause" } });
    await expect(ada.getByText(/=Bo.? asks to pause the clock\s*Agree/)).toBeVisible();
    await button(ada, "Agree").click();
    await expect(button(ada, "Start clock")).toBeVisible();

    await openOptions(ada);
    await radio(ada, "Trim").check();
    await button(ada, "Save").click();
    await expect(ada.getByRole("dialog").getByRole("alert")).toContainText("until the match is over");
    await button(ada, "Close").click();

    await setClock(ada, "0", "1");
    await expect(ada.getByText("You asked to set the clock to 00:01")).toBeVisible();
    await expect(ada.getByRole("timer")).toHaveText(/^0[1-5]:/);
    await granted(bo, { type: "clock", command: { type: "set", ms: 1000 } });
    await button(ada, "Rematch").click();
    await granted(bo, READY);
    await expect(ada.locator(".terms")).toContainText("time is up");
    await inPlay(ada);
    while ((await readBoard(ada)).piece) await ada.keyboard.press("Space");
    await expect(ada.getByText("one more round decides")).toBeVisible();
    await button(ada, "Rematch").click();
    await granted(bo, READY);
    await resign(bo);
    await expect(ada.getByText("You took the match 2–1 on time")).toBeVisible();

    await openOptions(ada, "History");
    const match = ada.getByRole("region", { name: "Match 1" });
    await expect(match).toContainText(reading("Ada won on time"));
    await expect(match.getByRole("listitem")).toHaveText([/Ada. won by resignation/, /=Bo. won/, /Round 3.*late/]);
    await expect(match.getByRole("link").last()).toHaveAttribute("href", `/replay/${bo.view.room.round.id}`);
    await expect(standings(ada)).toHaveText([/Matches/, "Ada1–02–1", "=Bo0–11–2"]);
    await expectAccessible(ada);
    const download = async (name) => {
      const [file] = await Promise.all([ada.waitForEvent("download"), ada.getByRole("link", { name }).click()]);
      return readFileSync(await file.path(), "utf8");
    };
    expect(await download("Rounds CSV")).toContain(`"Ada","'=Bo"`);
    expect(await download("Standings CSV")).toContain(`"'=Bo",0,1,1,2`);
    expect(JSON.parse(await download("All as JSON")).matches[0].wins).toEqual([2, 1]);
  });

  it("gives the host their powers, with or without a seat, until they hand the role on", async () => {
    const [ada, path] = await newRoom(suite);
    await enter(ada, path);
    const bo = await headless(suite, path, "Bob", SIT);
    const cy = await headless(suite, path, "Cyd");
    await openOptions(ada);
    await tab(ada, "Settings").press("ArrowRight");
    await expect(tab(ada, "People")).toBeFocused();

    await button(person(ada, "Ada"), "Free seat").click();
    await expect(person(ada, "Ada")).toContainText("you · host · spectator");
    await button(person(ada, "Bob"), "Free seat").click();
    await until(bo, ({ seat }) => seat === null);
    await ada.getByLabel("Bot level").selectOption("3");
    await button(ada, "Seat a bot").click();
    await expect(person(ada, "Bot, level 3")).toContainText("seat 1");
    await button(ada, "Seat a bot").click();
    await expect(ada.getByRole("dialog").getByRole("alert")).toHaveText("A room can seat one bot.");
    await expectAccessible(ada);

    const di = await headless(suite, path, "Dee", { type: "say", text: "Boo" }, { type: "leave" });
    await expect(person(ada, "Dee")).toContainText("has left");
    await button(person(ada, "Dee"), "Mute").click();
    await expect(person(ada, "Dee")).toContainText("muted");
    expect(await di.request({ type: "say", text: "Boo" })).toMatchObject({ code: "muted" });

    await button(person(ada, "Cyd"), "Mute").click();
    await expect(person(ada, "Cyd")).toContainText("muted");
    expect(await cy.request({ type: "say", text: "Hello?" })).toMatchObject({ code: "muted" });
    await button(person(ada, "Cyd"), "Remove").dblclick();
    await button(person(ada, "Cyd"), "Remove: sure?").click();
    await until(cy, ({ refusal }) => refusal?.code === "removed");

    await button(person(ada, "Bob"), "Make host").click();
    await button(person(ada, "Bob"), "Make host: sure?").click();
    await expect(person(ada, "Bob")).toContainText("host · spectator");
    await expect(ada.getByRole("tabpanel").getByRole("button")).toHaveCount(0);
  });

  it("lets the host end a match, before a projector that shows it all and has no controls", async () => {
    const [host, path] = await newRoom(suite);
    await enter(host, path);
    await openOptions(host, "People");
    await button(person(host, "Ada"), "Free seat").click();
    await tab(host, "Settings").click();
    await host.getByLabel("First to").selectOption("3");
    await radio(host, "Winner stays").check();
    await save(host);

    const bo = await headless(suite, path, "Bo", SIT);
    const cy = await headless(suite, path, "Cy", SIT, READY, { type: "clock", command: { type: "set", ms: 300_000 } });
    await headless(suite, path, "Dee", QUEUE);
    const screen = await suite.newPage();
    await screen.addInitScript(noteWakeLocks);
    await screen.goto(`${path}/projector`);
    await expect(screen.locator("html")).toHaveAttribute("data-awake", "screen");
    await expect(screen.getByRole("region", { name: "Seat 1" })).toContainText("BoNot ready");
    await expect(screen.getByRole("region", { name: "Up next" })).toContainText("Dee");
    await expect(screen.getByRole("timer")).toHaveText("05:00");
    await expect(screen.getByRole("img", { name: `QR code for ${suite.server.url}${path}` })).toBeVisible();
    await expect(screen.locator("button, a, input")).toHaveCount(0);

    await granted(bo, READY);
    await until(cy, ({ phase }) => phase === "playing");
    cy.input("hardDrop");
    await expect(screen.getByRole("img", { name: "Board in seat 2" })).toHaveAttribute("data-rows", /[A-Z]/);
    expect((await readBoard(screen, "Board in seat 1")).rows).toEqual([]);
    await resign(bo);
    await expect(screen.getByRole("status")).toHaveText(reading("Round 1 Cy won by resignation"));
    await expect(screen.getByText("Score 0–1")).toBeVisible();

    await openOptions(host);
    await button(host, "End the match").click();
    await host.getByRole("dialog", { name: "End the match?" }).getByRole("button", { name: "End the match" }).click();
    await expect(standings(screen)).toHaveText([/Matches/, "Cy1–01–0", "Bo0–10–1"]);
    await expectAccessible(screen);
    await expect(screen.getByRole("region", { name: "Seat 1" })).toContainText("Dee");
  });
});
