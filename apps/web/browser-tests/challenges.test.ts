import { beforeEach, it } from "vitest";
import { describeInBrowser, expect, expectAccessible, hydrated, readBoard, reading } from "./testing";
import { clearOfMidnight, countedDown, digOut, seedGranted } from "./testing/dig";
import { expectToFit } from "./testing/fit";

const LONG_NAME = "Wilhelmina Featherstonehaugh";
const STILL = { viewport: { width: 1440, height: 900 }, reducedMotion: "reduce" } as const;

const enter = (page, name) => page.getByRole("button", { name, exact: true }).press("Enter");

describeInBrowser("ranked runs and challenge links", (suite) => {
  beforeEach(clearOfMidnight, 0);

  async function visit(page, address) {
    await page.goto(address);
    await hydrated(page);
  }
  async function named(name, address) {
    const page = await suite.newPage(STILL);
    await page.request.post("/api/me", { data: { name } });
    await visit(page, address);
    return page;
  }

  it("ranks a Dig whose first answer is lost, and makes it a link that a friend answers", async () => {
    const ada = await named(LONG_NAME, "/solo");
    await expectToFit(ada, "Play solo");
    await ada.route(/api\/attempts\//, (route) => route.fetch().then(() => route.fulfill({ body: "" })), { times: 1 });
    const seed = await seedGranted(ada, () => enter(ada, /^Dig/));
    await digOut(ada, seed);
    await expect(ada.getByRole("link", { name: "Number 1 this week, 1 of all time." })).toBeVisible();
    await expect.poll(async () => (await (await ada.request.get("/api/me/progress")).json()).bests.dig).toBeTruthy();
    await enter(ada, "Challenge a friend");
    const link = await ada.getByLabel("Challenge link").inputValue();
    await expectToFit(ada, "See who has answered");

    const bo = await named("Bo", link);
    await expect(bo.getByRole("heading", { name: `${LONG_NAME} challenges you` })).toBeVisible();
    await expectToFit(bo, "to beat");
    await enter(bo, "Play");
    await expect(bo.getByRole("img", { name: `Shadow of ${LONG_NAME}` })).toBeAttached();
    await digOut(bo, seed, ["left", "right"]);
    await expect(bo.getByText("Your best answer counts.")).toBeVisible();
    await expectToFit(bo, "Your best answer counts");
    await enter(bo, "See results");
    await visit(ada, link);
    const { answers } = await (await ada.request.get(link.replace("/c/", "/api/challenge-links/"))).json();
    const verdicts = {
      won: ["Bo beat you by", `You beat ${LONG_NAME} by`],
      lost: ["You beat Bo by", `${LONG_NAME} beat you by`],
      drawn: ["Bo drew with you", "You drew with"],
    }[answers[0].outcome];
    for (const [index, page] of [ada, bo].entries())
      await expect(page.getByText(reading(verdicts[index]))).toBeVisible();
    await expectAccessible(ada);

    await visit(ada, "/leaderboard");
    await ada.getByRole("link", { name: "Dig" }).click();
    await expect(ada.getByRole("row", { name: LONG_NAME })).toContainText("you");
    await expectToFit(ada, "The week ends in");
  });

  it("plays a paused or offline daily for a personal best alone, and says why", async () => {
    const page = await named(LONG_NAME, "/daily");
    const seed = await seedGranted(page, () => enter(page, "Play"));
    await countedDown(page);
    for (const key of ["p", "p"]) await page.keyboard.press(key, { delay: 20 });
    await expect(page.getByText("Unranked: paused")).toBeVisible();
    await digOut(page, seed);
    await expect(page.getByText("Unranked: the game was paused.")).toBeVisible();
    await expect(page.getByText("New personal best")).toBeVisible();

    await page.context().setOffline(true);
    await enter(page, "Play again");
    await expect(page.getByText("Unranked: offline")).toBeVisible();
    await digOut(page, seed);
    await expect(page.getByText("Unranked: the server could not be reached")).toBeVisible();
    await page.context().setOffline(false);
    expect(suite.errors.splice(0).filter((error) => !error.includes("ERR_INTERNET_DISCONNECTED"))).toEqual([]);
    expect(await (await page.request.get("/api/challenges/daily")).json()).toMatchObject({ entries: [] });

    await visit(page, "/daily");
    await seedGranted(page, () => enter(page, "Play"));
    await digOut(page, seed);
    await expectToFit(page, "after 2 tries");
    await enter(page, "See the table");
    await expectToFit(page, "Copy result");
    await enter(page, `Race ${LONG_NAME}`);
    await expectToFit(page, "your best");
    await page.reload();
    await expect(page.getByText("Unranked: resumed")).toBeVisible();
    expect((await readBoard(page)).rows.join()).toContain("G");
  });

  it("moves on to the next day's table when the day's time is up", async () => {
    const page = await suite.newPage();
    await page.clock.install();
    await visit(page, "/daily");
    // The server's clock cannot be moved, so its answer is.
    const table = await (await page.request.get("/api/challenges/daily")).json();
    const day = new Date(table.endsAt).toISOString().slice(0, 10);
    const json = { ...table, day, today: day, endsAt: table.endsAt + 86_400_000 };
    await page.route("**/api/challenges/daily", (route) => route.fulfill({ json }));
    await page.clock.fastForward(table.endsAt - Date.now() + 30_000);
    await expect(page.getByRole("status")).toHaveText("A new day has begun, with a new position.");
    await expect(page.locator("time")).toHaveAttribute("datetime", day);
    await expect(page.getByText(/comes in (24 h 0|23 h 59) min/)).toBeVisible();
  });
});
