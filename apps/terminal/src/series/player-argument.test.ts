import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "@shadowdrop/testing/scratch";
import { expect, test } from "vitest";
import { playerArgument } from "./player-argument";

test.each([
  ["3", { level: 3 }],
  ["./3", { command: ["./3"] }],
  [`node 'my bot.mjs' --name="A B" ""`, { command: ["node", "my bot.mjs", "--name=A B", ""] }],
  ["bot $HOME * ; > #1", { command: ["bot", "$HOME", "*", ";", ">", "#1"] }],
])("%s is the player %j", (text, player) => {
  expect(playerArgument(text)).toEqual(player);
});

test("the path of a file needs no quotes of its own", () => {
  const file = join(scratchFolder(), "Ann's best bot");
  writeFileSync(file, "");
  expect(playerArgument(file)).toEqual({ command: [file] });
});

test.each([
  ["6", "from 1 to 5"],
  [" ", "a level or a program"],
  ["node 'bot", "not closed"],
])("%j is refused", (text, cause) => {
  expect(() => playerArgument(text)).toThrow(cause);
});
