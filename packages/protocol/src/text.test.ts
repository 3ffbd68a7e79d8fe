import { expect, onTestFinished, test, vi } from "vitest";
import { cleanText, readsAsAtMost } from "./text";

test.each(["<b>Ann</b>", "</script>", "👩‍👩‍👧 Zoë", "سارا", "=1+1", 'a, "b"'])("%s stays as it is", (text) => {
  expect(cleanText(text)).toBe(text);
});

test.each([
  ["a\u001b[2Jb", "a [2Jb"],
  [" a\r\n\u0000b\u2028", "a b"],
  ["\u202egnp.exe", "gnp.exe"],
  ["a\ud800", "a\ufffd"],
])("%j becomes %j", (text, clean) => {
  expect(cleanText(text)).toBe(clean);
});

test("a browser that cannot count characters lets any text pass", () => {
  vi.stubGlobal("Intl", {});
  onTestFinished(() => void vi.unstubAllGlobals());
  expect(readsAsAtMost("four", 3)).toBe(true);
});
