import { until } from "@shadowdrop/client";
import { it } from "vitest";
import { describeInBrowser, expect, expectAccessible, hydrated, PHONE, readBoard } from "./testing";
import { expectToFit } from "./testing/fit";
import { granted, headless, READY, SIT, sendRows } from "./testing/headless";
import { button, enter, inPlay, newRoom } from "./testing/room";
import { topOut } from "./testing/solo";

describeInBrowser("bonus attacks", (suite) => {
  it("are chosen by the host, played, and named in the replay", async () => {
    const [ada, path] = await newRoom(suite);
    await enter(ada, path);
    const bo = await headless(suite, path, "Bo", SIT, READY);
    await button(ada, "Room options").click();
    await ada.getByRole("tab", { name: "Settings" }).click();
    await expect(ada.getByRole("radio", { name: /^Plain/ })).toBeChecked();
    await ada.getByRole("radio", { name: /^Bonus.*single none/ }).check();
    await button(ada, "Save").click();
    await expect(ada.locator(".terms")).toHaveText("Bonus attacks");
    await until(bo, ({ room }) => room.settings.attack === "bonus" && !room.seats[1].ready);

    await button(ada, "Ready").click();
    await granted(bo, READY);
    await inPlay(ada);
    await sendRows(bo, 1);
    const { room: playing } = await until(bo, ({ room }) => room.round.play.boards[0].rowsReceived > 0);
    expect(playing.round.play.boards[0].rules.attack).toBe("bonus");
    await expect.poll(async () => (await readBoard(ada)).rows).not.toEqual([]);
    await topOut(ada);
    const { room } = await until(bo, ({ room }) => room.round.replayStored);
    await ada.goto(`/replay/${room.round.id}`);
    await expect(ada.getByText(/Bonus attacks/)).toBeVisible();
  });

  it("are remembered for games against a bot, offline too", async () => {
    const phone = await suite.open("/bot", PHONE);
    await phone.getByRole("checkbox", { name: /Bonus attacks/ }).check();
    await expectToFit(phone, "Bonus attacks");
    await expectAccessible(phone);
    await phone.reload({ waitUntil: "networkidle" });
    await hydrated(phone);
    await phone.route("**/favicon.svg", (route) => route.fulfill({ body: "" }));
    await phone.context().setOffline(true);
    await button(phone, "Beginner").tap();
    await expect(phone.locator(".bonus")).toBeAttached();
  });
});
