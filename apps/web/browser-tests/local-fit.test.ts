import { encodeText } from "@shadowdrop/replay";
import { it } from "vitest";
import { botReplay, nearlyFinishedSprint } from "../src/game/testing/games";
import { describeInBrowser, expect, hydrated } from "./testing";
import { playSolo } from "./testing/solo";

const PHONES = ["375×553", "360×560", "320×568", "390×664", "667×331"];

/** Runs in the page. */
function misfits() {
  const root = document.querySelector("dialog[open]") ?? document.body;
  return [...root.querySelectorAll(":not(svg *, .visually-hidden)")].flatMap((element) => {
    const box = element.getBoundingClientRect();
    if (box.width === 0) return [];
    const hasText = [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
    const isAt = (y) => element.contains(document.elementFromPoint(box.x + box.width / 2, y));
    const faults = {
      "too small": hasText && Number.parseFloat(getComputedStyle(element).fontSize) < 11,
      "off the screen": box.left < -1 || box.right > innerWidth + 1,
      "cut short": element.matches("h1,.button,tbody *,.card,dialog") && element.scrollWidth > element.clientWidth + 1,
      "out of sight": element.matches(".primary,.choice") && !(isAt(box.top + 2) && isAt(box.bottom - 2)),
    };
    return Object.keys(faults).flatMap((fault) => (faults[fault] ? `${fault}: ${element.textContent}` : []));
  });
}

async function expectToFit(page, landmark) {
  await page.getByText(landmark).first().waitFor();
  for (const size of PHONES) {
    const [width, height] = size.split("×").map(Number);
    await page.setViewportSize({ width, height });
    expect(await page.evaluate(misfits), `${landmark} at ${size}`).toEqual([]);
  }
}

describeInBrowser("local games and replays on small phones", (suite) => {
  it("fit, with the main button in view and no text cut short or under 11 px", async () => {
    const stored = { "solo-game": nearlyFinishedSprint(), settings: { touchButtons: true } };
    const page = await playSolo(suite, { stored, context: { reducedMotion: "reduce" } });
    const enter = (name) => page.getByRole("button", { name }).press("Enter");
    await page.keyboard.press("Space");
    await expectToFit(page, "Pieces a second");
    await enter("Watch the replay");
    await expectToFit(page, "Practise from here");
    await enter("Practise from here");
    await expectToFit(page, "Stop");
    await enter("Settings");
    await expectToFit(page, "Handling");

    await page.goto("/bot");
    await hydrated(page);
    await expectToFit(page, "Play a bot");
    await page.goto("/replay");
    const file = { name: "round.json", mimeType: "text/plain", buffer: Buffer.from(encodeText(botReplay())) };
    await page.getByLabel("Open a replay file").setInputFiles(file);
    await expectToFit(page, "Lateness");
  });
});
