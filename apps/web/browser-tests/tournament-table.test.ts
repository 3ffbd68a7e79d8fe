import { it } from "vitest";
import { serve } from "../../server/src/testing/server";
import { person, tableOrder } from "../../server/src/testing/tables";
import { describeInBrowser, expect, expectAccessible, PHONE } from "./testing";
import { expectToFit } from "./testing/fit";
import { button, enter, startRound } from "./testing/room";

describeInBrowser("a tournament's table", (suite) => {
  it("says what it is and whom it waits for, offers nothing that it would refuse, and leads its players back", async () => {
    // In this process, so that the test can stand in for the tournament.
    const { origin, backend } = await serve();
    const [ada, bo, fan] = [await suite.newPage(PHONE), await suite.newPage(), await suite.newPage()];
    const entrant = async (page, name) =>
      person(await (await page.request.post(`${origin}/api/me`, { data: { name } })).json());
    const clock = { remainingMs: 600_000, running: true, at: backend.now() };
    const organisers = [(await entrant(fan, "Olga")).id];
    const order = tableOrder(3, [await entrant(ada, "Ada"), await entrant(bo, "Bo")], {
      clock,
      rated: true,
      organisers,
    });
    await backend.rooms.direct(order);
    const link = `${origin}/r/${order.room}`;
    const home = `${origin}/t/${order.tournament.code}`;
    for (const page of [ada, bo]) await page.route(home, (route) => route.fulfill({ body: "Standings" }));

    await enter(ada, link);
    await expect(ada.locator(".terms")).toHaveText(/Club cup.? · Stage 1 · Table 3 · .*10:00/);
    await expect(ada.locator(".deadline")).toHaveText(/Bo.? forfeits in [23] min \d+ s/);
    await expectToFit(ada, "A level match is drawn");
    await expectAccessible(ada);
    const refused = /Invite|Set clock|Start clock|Pause|Change name|Leave seat|Free|Join/;
    await expect(ada.getByRole("button", { name: refused, includeHidden: true })).toHaveCount(0);
    await backend.rooms.direct({ ...order, revision: 2, clock: { ...clock, running: false } });
    await expect(ada.getByText("Nobody forfeits meanwhile")).toBeVisible();
    await expect(ada.locator(".deadline")).toHaveCount(0);

    await Promise.all([enter(bo, link), enter(fan, link)]);
    await button(fan, "Room options").click();
    const listed = fan.getByRole("dialog").getByRole("listitem").filter({ hasText: "Bo" });
    await expect(listed.getByRole("button")).toHaveText(["Mute"]);
    await button(listed, "Mute").click();
    await expect(listed).toContainText("muted");
    await fan.keyboard.press("Escape");
    await startRound([ada, bo]);
    await button(bo, "Resign").click();
    await button(ada, "Stay here").click();
    await expect(fan.getByRole("status").filter({ hasText: /Ada.? won the match/ })).toBeVisible();
    await expectToFit(ada, "You won the match");
    await expectAccessible(ada);

    await expect(bo).toHaveURL(home);
    expect([ada.url(), fan.url()]).toEqual([link, link]);
    await ada.getByRole("link", { name: "Back to the tournament" }).click();
    await expect(ada).toHaveURL(home);
  });
});
