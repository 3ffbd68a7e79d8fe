import { createRoom } from "@shadowdrop/client";
import { openFirefox } from "@shadowdrop/testing/firefox";
import { expect, it, vi } from "vitest";
import { headless } from "../browser-tests/testing/headless";
import { connected, KEYS, press, shown, type } from "./testing/steps";
import { BROWSERS, describeInEach } from "./testing/suite";

const BLOCK_ALL_COOKIES = { "network.cookie.cookieBehavior": 2 };

describeInEach(
  "the home page",
  (suite) => {
    it("opens a room by its code and Enter, for a guest who keeps their name and seat through a reload", async () => {
      const path = new URL(await createRoom(suite.server.url)).pathname;
      const bo = await headless(suite, path, "Bo");
      const tab = await suite.newTab();
      await tab.goto("/");
      await shown(tab, "#app[data-hydrated]");
      for (const [field, text] of [
        ["name", "ada"],
        ["code", path.slice(-6).toLowerCase() + KEYS.enter],
      ]) {
        await tab.evaluate((field) => document.querySelector(`input[name=${field}]`).focus(), field);
        await type(tab, text);
      }
      // Asking a page that is being left may fail, so the relay says when the next has come.
      await vi.waitFor(() => expect(bo.view.room.members.map(({ name }) => name)).toEqual(["Bo", "ada"]), 15_000);
      await press(tab, "Join");
      await expect.poll(() => bo.view.room.seats[0]).not.toBeNull();

      await tab.reload();
      await connected(tab);
      await press(tab, "Ready");
      await expect.poll(() => bo.view.room.seats[0].ready).toBe(true);
    });
  },
  { WebKit: BROWSERS.WebKit, "Firefox without cookies": (port) => openFirefox(port, BLOCK_ALL_COOKIES) },
);
