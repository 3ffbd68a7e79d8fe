import { it } from "vitest";
import { describeInBrowser, expect, expectAccessible, hydrated } from "./testing";
import { expectToFit } from "./testing/fit";
import { button, inPlay } from "./testing/room";
import { topOut } from "./testing/solo";

describeInBrowser("the bot ladder", (suite) => {
  it("counts a game played offline, asks before one is lost, and follows the player with their bests", async () => {
    const laptop = await suite.newPage({ reducedMotion: "reduce" });
    const progress = { tallies: [{ id: "phone", won: [12, 1], lost: [3, 40] }], bests: { sprint: 61_230 } };
    await laptop.request.post("/api/me/progress", { data: progress });
    await laptop.goto("/bot", { waitUntil: "networkidle" });
    await expect(button(laptop, "Beginner")).toContainText("Beaten: won 12, lost 3");
    await expect(button(laptop, "Steady Next")).toBeFocused();
    await expectToFit(laptop, "Next");
    await expectAccessible(laptop);

    await laptop.route("**/favicon.svg", (route) => route.fulfill({ body: "" }));
    await laptop.context().setOffline(true);
    await laptop.keyboard.press("Enter");
    await inPlay(laptop);
    await laptop.keyboard.press("Space");
    const asked = laptop.waitForEvent("dialog").then((dialog) => dialog.dismiss().then(() => dialog.type()));
    await laptop.evaluate(() => void setTimeout(() => location.reload()));
    expect(await asked).toBe("beforeunload");
    await button(laptop, "Resume").click();
    await topOut(laptop);
    await expect(laptop.getByRole("heading", { name: "Steady bot · 0–1" })).toBeVisible();
    await expect(laptop.getByText("Pieces a second")).toBeVisible();
    const sent = laptop.waitForResponse((response) => response.request().method() === "POST");
    await laptop.context().setOffline(false);
    await sent;

    const other = await suite.newPage({ storageState: { cookies: await laptop.context().cookies(), origins: [] } });
    await other.addInitScript(() => Object.defineProperty(window, "localStorage", { get: () => undefined }));
    await other.goto("/bot");
    await expect(button(other, "Steady")).toContainText("won 0, lost 1");
    await other.goto("/solo");
    await hydrated(other);
    await expect(button(other, "sprint")).toContainText("Best 1:01.23");
  });
});
