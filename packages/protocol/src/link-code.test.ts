import { mulberry32 } from "@shadowdrop/engine";
import { expect, test } from "vitest";
import { parseLinkSecret, randomLinkSecret } from "./link-code";

test.each([
  "ABCDE23456",
  " abcde-23456\n",
  "abcde 23456.",
  "ａｂｃｄｅ　２３４５６",
  "АВСDЕ–2З456",
  "http://192.168.1.5:3000/link/ABCDE23456",
  "<https://example.org/link/link/abcde-23456?x=1>",
  "http://host/link/ABCDE23456, open this",
])("%j is a link code", (text) => {
  expect(parseLinkSecret(text)).toEqual({ kind: "linkCode", text: "ABCDE23456" });
});

test.each(["", "ABC234", "ABCDE2345", "ABCDE234567", "ABCDE2345O", "http://host/link/", "ABCDE23456\0A"])(
  "%j is nothing",
  (text) => expect(parseLinkSecret(text)).toBeNull(),
);

test.each(["linkCode", "recoveryKey"])("every %s that is made can be read back in groups", (kind) => {
  const random = mulberry32(1);
  const made = Array.from({ length: 200 }, () => randomLinkSecret(kind, (below) => random() % below));
  expect(made.map(({ text }) => parseLinkSecret(text.toLowerCase().replace(/.{5}/g, "$& ")))).toEqual(made);
  expect(new Set(made.map(({ text }) => text)).size).toBe(200);
});
