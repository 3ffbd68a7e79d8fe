import { expect, it } from "vitest";
import { controlsOn, keysJoined, NO_DEVICE, padPlugged, padPressed, padUnplugged } from "./devices";
import { parsePlayer } from "./player";

const EMPTY = [NO_DEVICE, NO_DEVICE];
const pad = (index, id = "Twin") => ({ index, id });
const held = (devices) => devices.map((device) => device.index ?? device.kind);

it("gives each pad one free seat, and a third none", () => {
  const presses = [pad(3), pad(3), pad(0), pad(1)];
  expect(held(presses.reduce((devices, each) => padPressed(devices, each, 0), EMPTY))).toEqual([3, 0]);
  expect(held(padPressed(EMPTY, pad(0), 1))).toEqual(["none", 0]);
  expect(held(padPressed(keysJoined(EMPTY, 0), pad(0), 0))).toEqual(["keys", 0]);
  expect(held(keysJoined(padPressed(EMPTY, pad(0), 0), 0))).toEqual([0, "none"]);
});

it("gives a pad its own seat back under a new index", () => {
  const both = padPressed(padPressed(EMPTY, pad(0, "Red"), 0), pad(1, "Blue"), 0);
  const neither = padUnplugged(padUnplugged(both, pad(0, "Red")), pad(1, "Blue"));
  expect(held(padPlugged(neither, pad(0, "Blue")))).toEqual(["unplugged", 0]);
  expect(held(padPressed(neither, pad(0, "Blue"), 0))).toEqual(["unplugged", 0]);
  expect(padPlugged(neither, pad(0, "Green"))).toBe(neither);
  expect(padUnplugged(both, pad(2, "Red"))).toBe(both);
});

it("waits for a press when a pad could be either player's", () => {
  const neither = [0, 1].map(() => ({ kind: "unplugged", id: "Twin" }));
  expect(padPlugged(neither, pad(2))).toBe(neither);
  expect(held(padPressed(neither, pad(2), 1))).toEqual(["unplugged", 2]);
});

it("lets only a seat's own device move its piece, and its pause key always pause", () => {
  const player = parsePlayer({}, 1);
  expect(controlsOn({ kind: "keys" }, player).keys).toMatchObject({ left: ["ArrowLeft"], pause: ["KeyP"] });
  expect(controlsOn({ kind: "pad", ...pad(2) }, player).keys).toMatchObject({
    left: ["Pad14@2"],
    pause: ["KeyP", "Pad9@2"],
  });
});
