import { expect, it } from "vitest";
import { packSaves, replaceSave, stampOf, unpackSaves } from "./save-list";

const save = (seed, action) => ({ seed, actions: [action] });
const [early, late, fork, other] = [save(1, 10), save(1, 20), save(1, 15), save(2, 0)];

it.each([
  ["replaces its own save, and no other", [other, early], late, [late, other]],
  ["forgets its own save, and no other", [other, early], null, [other]],
  ["does not forget what another tab made of its game", [late], null, [late]],
  ["does not undo what another tab made of its game", [late], early, [late]],
  ["keeps both when both played on", [late], fork, [fork, late]],
  ["puts back a game that another tab threw away", [other], early, [early, other]],
])("a tab %s", (_name, saves, next, expected) => {
  expect(replaceSave(saves, stampOf(early), next)).toEqual(expected);
});

it("keeps the eight latest", () => {
  const saves = Array.from({ length: 8 }, (_, index) => save(10 + index, 0));
  expect(replaceSave(saves, "", early)).toEqual([early, ...saves.slice(0, 7)]);
});

it("stores a single game as it is, and passes over damage", () => {
  expect([packSaves([]), packSaves([early])]).toEqual([null, early]);
  expect(unpackSaves(packSaves([early, other]))).toEqual([early, other]);
  expect(unpackSaves({ others: [null, 3, other] })).toEqual([other]);
});
