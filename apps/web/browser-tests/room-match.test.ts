import { it } from "vitest";
import { describeInBrowser, expect, expectAccessible, readBoard } from "./testing";
import { button, drop, enter, expectRows, inPlay, planFor, pressKeys, seatTwo, startRound } from "./testing/room";

const result = (page) => page.getByRole("status");
const score = (page) => page.locator("[data-wins]");

/** Hard drops at a steady pace until the round is over, and for a second and a half more. */
async function hammerPastTheEnd(page) {
  const presses = [];
  const timer = setInterval(() => presses.push(pressKeys(page, ["Space"])), 100);
  try {
    await expect(result(page)).not.toBeEmpty();
    const enough = presses.length + 15;
    await expect.poll(() => presses.length).toBeGreaterThan(enough);
  } finally {
    clearInterval(timer);
  }
  await Promise.all(presses);
}

/** The page watches for it, since a test that looked now and then could miss all three seconds. */
function noteCountdown() {
  new MutationObserver(() => {
    const shown = document.querySelector(".countdown")?.textContent;
    if (shown) document.documentElement.dataset.counted ??= shown;
  }).observe(document.body, { childList: true, subtree: true, characterData: true });
}

describeInBrowser("a match in a room", (suite) => {
  it("takes two players and a spectator through a clear, a top-out, a rematch and a goodbye", async () => {
    const { ada, bo, link } = await seatTwo(suite);
    const cy = await enter(await suite.newPage(), link);
    await expect(ada.getByText("1 watching")).toBeVisible();
    await expect(button(cy, "Join")).toHaveCount(0);

    for (const page of [ada, bo, cy]) await page.evaluate(noteCountdown);
    await button(ada, "Ready").click();
    await button(bo, "Ready").click();
    for (const page of [ada, bo, cy]) await expect(page.locator("html")).toHaveAttribute("data-counted", /^[123]$/);
    await inPlay(ada, bo);

    let plan = planFor(await readBoard(ada));
    while (plan.partialRows.length === 0) {
      await pressKeys(ada, plan.keys);
      plan = planFor(await readBoard(ada));
    }
    // A fresh piece gives gravity no chance to change Bo's stack meanwhile.
    const before = await drop(bo);
    await pressKeys(ada, plan.keys);
    const lifted = [...before, ...plan.partialRows];
    await expectRows(bo, "Your board", lifted);
    await expectRows(ada, "Opponent's board", lifted);
    await expectRows(cy, "Bo's board", lifted);
    await expect(ada.locator("[data-figure=Lines]")).toHaveText(`${plan.partialRows.length}`);

    await expect(cy.locator(".front")).toHaveAccessibleName("Ada's board");
    await button(cy, "Swap boards").click();
    await expect(cy.locator(".front")).toHaveAccessibleName("Bo's board");
    await expectAccessible(ada);

    await hammerPastTheEnd(bo);
    await expect(result(ada)).toHaveText("You won");
    await expect(result(bo)).toHaveText("You lost");
    await expect(result(cy)).toHaveText(/^.Ada. won$/);
    await expect(score(ada)).toHaveText(["1", "0"]);
    await expect(score(bo)).toHaveText(["0", "1"]);
    await expect(cy.getByRole("log")).toContainText("Ada won round 1");
    await expect(ada.getByRole("row", { name: "Rows sent" })).toHaveText(`Rows sent${plan.partialRows.length}0`);
    await expect(ada.getByRole("row", { name: "Lateness" })).toBeVisible();
    const replay = await ada.getByRole("link", { name: "Watch the replay" }).getAttribute("href");
    expect((await ada.request.get(replay)).status()).toBe(200);
    await expectAccessible(ada);

    // The extra drops pressed nothing, and once the keys rest the keyboard can.
    await expect(button(bo, "Rematch")).toBeFocused();
    await bo.keyboard.press("Enter");
    await button(ada, "Rematch").click();
    await inPlay(ada, bo);
    await expectRows(cy, "Bo's board", []);
    await expect(result(cy)).toBeEmpty();
    await expect(cy.getByText("Round 2")).toBeVisible();

    await button(ada, "Resign").click();
    await expect(result(bo)).toHaveText("You won");
    await expect(bo.getByText(/Ada. resigned/)).toBeVisible();
    await button(ada, "Leave room").click();
    await ada.waitForURL("/");
    await expect(result(bo)).toHaveText("You won");
    await button(cy, "Join").click();
    await expect(score(bo)).toHaveText(["0", "0"]);
    await button(bo, "Leave seat").click();
    await expect(button(bo, "Join")).toBeVisible();
  });

  it("serves a round in play as HTML, and counts a silent player's lateness down for both", async () => {
    let silent = false;
    const fromPage = (message) => (silent && message.type === "batch" ? null : message);
    const { ada, bo, link } = await seatTwo(suite, { fromPage });
    await startRound([ada, bo]);
    const rows = await drop(bo);
    await expectRows(ada, "Opponent's board", rows);
    const scriptless = await suite.newPage({ javaScriptEnabled: false });
    await scriptless.goto(link);
    await expectRows(scriptless, "Bo's board", rows);
    await expect(scriptless.getByRole("timer")).toHaveText("50:00");

    silent = true;
    const withheld = await drop(bo);
    await Promise.all([
      expect(ada.getByText(/Bo. is late: forfeit in [12]\d s/)).toBeVisible(),
      expect(bo.getByText(/You are late: forfeit in [12]\d s/)).toBeVisible(),
    ]);
    silent = false;
    await expectRows(ada, "Opponent's board", withheld);
    await expect(ada.getByText(/is late/)).toBeHidden();
  });
});
