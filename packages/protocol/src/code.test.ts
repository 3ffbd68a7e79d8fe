import { mulberry32 } from "@shadowdrop/engine";
import { expect, test } from "vitest";
import { parseRoomCode, randomRoomCode } from "./code";

test.each([
  "ABC234",
  " abc 234\n",
  "abc-234",
  "http://192.168.1.5:3000/r/ABC234",
  " https://example.org/r/games/r/abc234/projector?x=1#y ",
  "ａｂｃ　２３４",
  "ABC٢٣٤",
  "\u200fabc۲۳۴\u200e",
  "АВС234",
  "авс2З4",
  "ΑΒC234",
  "“abc–234”.",
  "abcー234",
  "a.b.c_2·3/4",
  "(http://host/r/ABC234).",
  "<HTTP://HOST/R/ABC234>, come and play",
  "http://host/r/abc-234",
  "http://host/r/r/ABC234",
  "http://host/r/ABC234%3E",
  "http://host/r/ABC234来玩",
])("%j is ABC234", (text) => {
  expect(parseRoomCode(text)).toBe("ABC234");
});

test.each([
  "",
  "ABC23",
  "ABC2345",
  "ABC23O",
  "https://example.org/",
  "ABC 234 5",
  "ABC23ı",
  "ABC23İ",
  "ЖBC234",
  "ÄBC234",
  "http://x/r/",
])("%j is no code", (text) => {
  expect(parseRoomCode(text)).toBeNull();
});

test("every code that is made can be read back", () => {
  const random = mulberry32(1);
  const codes = Array.from({ length: 1000 }, () => randomRoomCode(random));
  expect(codes.map(parseRoomCode)).toEqual(codes);
  expect(new Set(codes).size).toBe(1000);
});
