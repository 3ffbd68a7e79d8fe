import { execFile } from "node:child_process";
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { findPython, NO_PYTHON } from "@shadowdrop/testing/python";
import { scratchFolder } from "@shadowdrop/testing/scratch";
import { cannotRun } from "@shadowdrop/testing/systems";
import { it, onTestFinished } from "vitest";
import { describeInBrowser, expect, readBoard } from "./testing";
import { button, enter, inPlay, newRoom, planFor, pressKeys } from "./testing/room";
import { topOut } from "./testing/solo";

const BOT = fileURLToPath(new URL("../../../examples/python-bot/bot.py", import.meta.url));
const python = findPython();

if (!python) cannotRun("the Python bot", NO_PYTHON);
else
  describeInBrowser("the Python bot", (suite) => {
    it("takes a browser's attack, and finishes the round with no lateness", async () => {
      const [ada, path] = await newRoom(suite);
      await enter(ada, path);
      // A copy, to show that it needs nothing else from the checkout.
      const cwd = scratchFolder();
      copyFileSync(BOT, join(cwd, "bot.py"));
      const bot = promisify(execFile)(python, ["bot.py", `${suite.server.url}${path}`], { cwd });
      onTestFinished(() => void bot.child.kill());
      const round = async () => (await (await ada.request.get(path.replace("/r/", "/api/rooms/"))).json()).room.round;

      await button(ada, "Ready").click();
      await inPlay(ada);
      for (let hasCleared = false; !hasCleared; ) {
        const { keys, partialRows } = planFor(await readBoard(ada));
        await pressKeys(ada, keys);
        hasCleared = partialRows.length > 0;
      }
      await expect
        .poll(async () => {
          const { rowsReceived, pieces } = (await round()).play.boards[1];
          return Math.min(rowsReceived, pieces);
        })
        .toBeGreaterThan(0);
      await topOut(ada);

      expect((await bot).stdout.trim()).toBe("Won by topOut, late for 0 ms");
      const { result, lateness } = await round();
      expect([result, lateness[1]]).toEqual([
        { winner: 1, reason: "topOut" },
        { late: false, spentMs: 0 },
      ]);
    });
  });
