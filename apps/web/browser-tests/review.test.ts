import { playBotRound, reviewReplay } from "@shadowdrop/bot";
import { DEFAULT_RULES, packAction } from "@shadowdrop/engine";
import { encodeBinary } from "@shadowdrop/replay";
import { it } from "vitest";
import { describeInBrowser, expect, expectAccessible, hydrated, readBoard } from "./testing";
import { expectToFit } from "./testing/fit";
import { playSolo, press, topOut } from "./testing/solo";
import { PHONE } from "./testing/suite";

const { actions, result } = playBotRound({ seed: 3, levels: [2, 2], piecesPerSecond: 1.5, limitMs: 40_000 });
const names = ["Fox", "<b>Heron</b> of the long marsh"];
const replay = {
  seed: 3,
  rules: DEFAULT_RULES,
  result,
  players: names.map((name, seat) => ({ name, actions: actions[seat] })),
};
const review = reviewReplay(replay);

/** Ten thousand pieces. */
function longReplay() {
  const drops = ["slideLeft", "left left", "", "right right", "slideRight"].map((moves) => `${moves} hardDrop`);
  const kinds = Array(2000).fill(drops.join(" ").split(/ +/)).flat();
  const player = {
    name: "Tireless",
    start: { queue: "O".repeat(10_000) },
    actions: kinds.map((kind, ms) => packAction(ms, kind)),
  };
  return { seed: 1, rules: DEFAULT_RULES, players: [player] };
}

async function openFile(suite, shown, options?) {
  const page = await suite.open("/replay", options);
  const file = { name: "round.sdr", mimeType: "application/octet-stream", buffer: Buffer.from(encodeBinary(shown)) };
  await page.getByLabel("Open a replay file").setInputFiles(file);
  return page;
}

const mistakesOf = (page, seat) => page.getByRole("group", { name: `Mistakes: ${names[seat]}` }).getByRole("button");

describeInBrowser("a review", (suite) => {
  it("opens a mistake, tries it, and watches it, by keyboard", async () => {
    const page = await openFile(suite, replay);
    const enter = (name) => page.getByRole("button", { name, exact: true }).press("Enter");
    await enter("Review");
    await expect(page.getByRole("heading", { name: "Review", exact: true })).toBeFocused();
    await expect(page.getByText("a bot's judgement")).toBeVisible();
    const holes = review.players.map(({ holesMade }) => holesMade).join(" ");
    await expect(page.getByRole("row", { name: `Holes made ${holes}` })).toBeVisible();
    await expect(mistakesOf(page, 1)).toHaveCount(review.players[1].mistakes.length);

    const { position, pieceNumber, better } = review.players[1].mistakes[1];
    await mistakesOf(page, 1).nth(1).press("Space");
    await expect(page.getByRole("status")).toContainText(`Piece ${pieceNumber},`);
    await expect(page.getByRole("img", { name: `Better: ${better.kind} in column` })).toBeVisible();
    await expectAccessible(page);

    await enter("Try it from here");
    expect(await readBoard(page)).toMatchObject({ rows: position.rows, piece: position.queue[0] });
    await page.keyboard.press("Space");
    expect((await readBoard(page)).rows).not.toEqual(position.rows);
    await enter("Stop practising");
    await expect(mistakesOf(page, 1).nth(1)).toHaveAttribute("aria-pressed", "true");
    await enter("Watch");
    await expect(page.locator(".front")).toHaveAccessibleName(`${names[1]}'s board`);

    await enter("Review");
    const chart = page.getByRole("slider", { name: "Who was ahead" });
    await chart.press("End");
    await expect(chart).toHaveAttribute("aria-valuetext", new RegExp(`Far ahead: .${names[result.winner]}`));
    expect((await readBoard(page, `${names[1 - result.winner]}'s board`)).piece).toBeNull();
  });

  it("fits a phone, where a tap on a mark opens its mistake", async () => {
    const page = await openFile(suite, replay, PHONE);
    await press(page, "Review");
    await page.locator(".review-chart circle").first().waitFor();
    const mark = await page.locator(".review-chart circle.other").last().boundingBox();
    await page.touchscreen.tap(mark.x + mark.width / 2, mark.y + mark.height / 2);
    await expect(mistakesOf(page, 1).last()).toHaveAttribute("aria-pressed", "true");
    await expectToFit(page, "Better");
    await page.getByRole("slider").press("ArrowLeft");
    await expectToFit(page, "Who was ahead");
  });

  it("shows the progress of a very long game, and stops its worker when cancelled", async () => {
    const page = await openFile(suite, longReplay());
    await expect.poll(() => page.workers()).toHaveLength(1);
    const stopped = page.workers()[0].waitForEvent("close");
    // From inside the page, or on a busy machine the review might finish first.
    await page.evaluate(() => {
      const cancelOnProgress = () => {
        if (document.querySelector("progress")?.value > 0) document.querySelector(".review-wait button").click();
      };
      new MutationObserver(cancelOnProgress).observe(document.body, { subtree: true, characterData: true });
    });
    await press(page, "Review");
    await stopped;
    await expect(page.getByRole("heading", { name: "Tireless" })).toBeVisible();
  });

  it("reviews a solo game's own replay, once its code can be fetched", async () => {
    const page = await playSolo(suite);
    await page.context().route("**/worker-*.js", (route) => route.abort());
    await page.reload();
    await hydrated(page);
    await press(page, "Resume");
    await topOut(page);
    await press(page, "Watch the replay");
    await expectToFit(page, "Review");
    await press(page, "Review");
    await expect(page.getByRole("alert")).toContainText("could not be run");
    await page.context().unrouteAll();
    suite.errors.length = 0;
    await press(page, "Try again");
    await expect(page.getByRole("group", { name: "Mistakes" }).getByRole("button")).toHaveCount(5);
    await expectToFit(page, "How the stack stood");
  });
});
