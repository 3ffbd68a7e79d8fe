import { createRoom } from "@shadowdrop/client";
import { it } from "vitest";
import { Archive } from "../../server/src/storage/archive/archive";
import { openSqlite } from "../../server/src/storage/sqlite/sqlite";
import { storeHistory } from "../../server/src/testing/history";
import { describeInBrowser, expect, expectAccessible, PHONE } from "./testing";
import { button } from "./testing/room";

describeInBrowser("a long history", (suite) => {
  it("is shown fifty rounds at a time, by touch and by keyboard", async () => {
    const { server } = suite;
    const link = await createRoom(server.url);
    const { room } = await (await fetch(link.replace("/r/", "/api/rooms/"))).json();
    await server.kill("SIGTERM");
    const file = await openSqlite(server.dataDir);
    await storeHistory(new Archive(file.db), room, [3, 60, 37, 3]);
    file.close();
    await server.start();

    const page = await suite.open(link, PHONE);
    await button(page, "Room options").click();
    await page.getByRole("tab", { name: "History" }).click();
    const replays = page.getByRole("link", { name: /^Replay of round/ });
    const more = button(page, "Show earlier rounds");
    const second = page.getByRole("region", { name: "Match 2" });
    await expect(replays).toHaveCount(50);
    await expect(second.getByRole("listitem")).toHaveCount(10);
    await expectAccessible(page);

    await more.tap();
    await expect(replays).toHaveCount(100);
    await expect(second.getByRole("link", { name: "Replay of round 50" })).toBeFocused();

    await replays.last().press("Tab");
    await expect(more).toBeFocused();
    await page.keyboard.press("Enter");
    await expect(replays).toHaveCount(103);
    await expect(page.getByRole("region", { name: "Match 1" }).getByRole("link").last()).toBeFocused();
    await expect(more).toBeHidden();
  });
});
