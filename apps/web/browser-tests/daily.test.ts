import { digStart } from "@shadowdrop/engine";
import { beforeEach, it } from "vitest";
import { printTime } from "../src/game/times/wording";
import { describeInBrowser, expect, expectAccessible, hydrated, LAN_HOST, readBoard, reading } from "./testing";
import { clearOfMidnight, countedDown, digOut, seedGranted } from "./testing/dig";
import { press } from "./testing/solo";

/** By keyboard, which a card that has just appeared does not ignore. */
const enter = (page, name) => page.getByRole("button", { name, exact: true }).press("Enter");
const figure = (page, name) => page.locator(`[data-figure=${name}]`);

describeInBrowser("the daily challenge", (suite) => {
  beforeEach(clearOfMidnight, 0);

  const today = async () => (await fetch(`${suite.server.url}/api/challenges/daily`)).json();

  it("is finished in one browser, and raced as a shadow in another", async () => {
    const origin = `http://${LAN_HOST}:${suite.server.port}`;
    const ada = await suite.open(`${origin}/daily`);
    await press(ada, "Change name");
    await ada.getByLabel("Your name").fill("<b>Ada</b>");
    await ada.keyboard.press("Enter");
    await expect(ada.getByText("You play as <b>Ada</b>")).toBeVisible();
    const seed = await seedGranted(ada, () => enter(ada, "Play"));
    await expect(ada.locator(".run-status")).toHaveText("10 grey rows leftRanked");
    await digOut(ada, seed);
    await expect(ada.getByText(/^Number 1 on \w+ \d+, after 1 try\.$/)).toBeVisible();
    const { day, entries } = await today();
    const time = printTime(entries[0].timeMs);
    await expect(ada.getByRole("status")).toHaveText(`Finished in ${time}`);

    await enter(ada, "See the table");
    await expect(figure(ada, "Streak")).toHaveText("1");
    await enter(ada, "Copy result");
    await expect(ada.getByRole("button", { name: "Copied" })).toBeVisible();
    await enter(ada, "Change name");
    await ada.getByLabel("Your name").press("ControlOrMeta+v");
    const pasted = `Shadowdrop daily, ${day} ${time} · number 1 of 1 · 1 try ${origin}/daily`;
    await expect(ada.getByLabel("Your name")).toHaveValue(pasted);

    const bo = await suite.open("/daily");
    await expectAccessible(bo);
    await expect(bo.getByLabel("Your shadow")).toContainText(`Next better: <b>Ada</b>, ${time}`);
    expect(await seedGranted(bo, () => enter(bo, "Play"))).toBe(seed);
    await countedDown(bo);
    const shadowRows = async () => (await readBoard(bo, "Shadow of <b>Ada</b>")).rows;
    await expect.poll(shadowRows).not.toEqual(digStart(seed).rows);
    expect((await readBoard(bo)).rows).toEqual(digStart(seed).rows);

    await bo.keyboard.press("p");
    await enter(bo, "See the table");
    await bo.getByLabel("Your shadow").selectOption("Nobody");
    await seedGranted(bo, () => enter(bo, "Race <b>Ada</b>"));
    await digOut(bo, seed, ["left", "right"]);
    await expect(bo.getByText(/after 2 tries\.$/)).toBeVisible();
    const after = (await today()).entries;
    await expect(
      bo.getByText(reading(`${after[0].name === "<b>Ada</b>" ? "behind" : "ahead of"} <b>Ada</b>.`)),
    ).toBeVisible();
    await enter(bo, "See the table");
    const rows = bo.getByRole("table", { name: "Today's table" }).locator("tbody tr");
    await expect(rows).toContainText(after.map(({ timeMs }) => printTime(timeMs)));
    await rows.filter({ hasText: "Ada" }).getByRole("link", { name: "watch the replay" }).press("Enter");
    await hydrated(bo);
    await expect(bo.getByRole("heading", { name: "<b>Ada</b>" })).toBeVisible();
  });
});
