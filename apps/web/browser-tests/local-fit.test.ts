import { encodeText } from "@shadowdrop/replay";
import { it } from "vitest";
import { botReplay, nearlyFinishedSprint } from "../src/game/testing/games";
import { describeInBrowser, hydrated } from "./testing";
import { expectToFit } from "./testing/fit";
import { playSolo } from "./testing/solo";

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
