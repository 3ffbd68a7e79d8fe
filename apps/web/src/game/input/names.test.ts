import { expect, it } from "vitest";
import { keyName } from "./names";

it.each([
  ["KeyZ", {}, "Z"],
  ["KeyZ", { KeyZ: "w" }, "W"],
  ["Minus", { Minus: "ß" }, "ß"],
  ["Space", { Space: " " }, "Space"],
  ["KeyA", { KeyA: 7 }, "A"],
  ["ShiftLeft", {}, "Shift Left"],
  ["ArrowUp", {}, "↑"],
  ["Pad4", {}, "Pad LB"],
  ["Pad19", {}, "Pad 19"],
  ["PadAxis5+", {}, "Pad axis 5+"],
])("names %s on the layout %j as %s", (code, layout, name) => {
  expect(keyName(code, new Map(Object.entries(layout)))).toBe(name);
});
