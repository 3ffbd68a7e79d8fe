import { expect, it } from "vitest";
import { defaultBindings, OWN_CONTROLS, parsePlayers } from "./player";

it("gives both a key for everything, none shared, and none that a laptop lacks or a browser acts on", () => {
  const keys = parsePlayers(undefined).flatMap((player) => OWN_CONTROLS.map((control) => player.keys[control][0]));
  expect(new Set(keys).size).toBe(2 * OWN_CONTROLS.length);
  expect(keys.filter((code) => !/^(Key.|Arrow.+|Comma|Period|Escape)$/.test(code))).toEqual([]);
});

it("keeps what is sound of a stored player, and gives a key that both claim to the first", () => {
  const [first, second] = parsePlayers([
    { name: 7, dasMs: 90, arrMs: -1, keys: { hold: ["KeyM", "Pad4"], left: "KeyQ", restart: ["KeyR"] } },
    { name: "Bo" },
  ]);
  expect(first).toMatchObject({ name: "", dasMs: 90, arrMs: 33 });
  expect(first.keys).toEqual({ ...defaultBindings(0), hold: ["KeyM", "Pad4"] });
  expect(second).toMatchObject({ name: "Bo", dasMs: 167, keys: { hold: ["Pad4", "Pad5"] } });
});
