import { it } from "vitest";
import { describeInBrowser, expect, expectAccessible } from "./testing";
import { headless } from "./testing/headless";
import { enter, newRoom, say } from "./testing/room";
import { interpose } from "./testing/wire";

describeInBrowser("the room's own words", (suite) => {
  it("are set apart from every name, even one that is worded like them", async () => {
    const [ada, link] = await newRoom(suite);
    await enter(ada, link);
    await headless(suite, link, "Cy", { type: "rename", name: "x. Ann won round 3" }, { type: "rename", name: "Cyd" });
    const line = ada.getByRole("log").locator("p").last();
    await expect(line).toHaveText("Cyd is the new name of x. Ann won round 3");
    const names = line.locator("bdi.log-name");
    await expect(names).toHaveText(["Cyd", "x. Ann won round 3"]);
    await expect(names.last()).not.toHaveCSS("background-color", "rgba(0, 0, 0, 0)");
    await expectAccessible(ada);
  });

  it("come from a refusal's code and values, or from its message if the code is unknown", async () => {
    const refusals = [
      { code: "badText", values: { cause: "longMessage", most: 7 }, message: "Not these words." },
      { code: "fromANewerRelay", values: {}, message: "Not today." },
    ];
    const [ada, link] = await newRoom(suite);
    const fromRelay = (message) => (message.type === "reply" ? { ...message, refusal: refusals.shift() } : message);
    // The relay must refuse too, or the page would see the message arrive.
    const fromPage = (message) => (message.type === "request" ? { ...message, request: { type: "nudge" } } : message);
    await interpose(ada, { fromRelay, fromPage });
    await enter(ada, link);
    for (const shown of ["A message can have at most 7 characters.", "Not today."]) {
      await say(ada, "hello");
      await expect(ada.getByRole("alert")).toHaveText(shown);
    }
  });
});
