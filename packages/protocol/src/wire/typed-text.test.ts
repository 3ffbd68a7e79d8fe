import { expect, test } from "vitest";
import { decodeClientMessage, parseName } from "./validate";

const FAMILY = "👨‍👩‍👧‍👦";
const say = (text) => decodeClientMessage(JSON.stringify({ type: "request", id: 1, request: { type: "say", text } }));

test.each(["\u200b", "\u3164", "\u2800 \u2800", "\u200d\ufe0f", "\u115f\u1160", "\u0301", "\u00ad\u{e0041}"])(
  "%j shows nothing, and is refused for that",
  (text) => {
    expect(parseName(text)).toMatchObject({ code: "badText", message: expect.stringContaining("invisible") });
    expect(say(text).refusal).toMatchObject({ code: "badText", values: { cause: "blankMessage" } });
  },
);

test.each([FAMILY.repeat(5), "🇳🇿".repeat(32), "नमस्ते", "می‌خواهم", "김민수", "é".normalize("NFD").repeat(32), "."])(
  "%s is a name, and is kept as typed",
  (name) => expect(parseName(name)).toBe(name),
);

test("length counts what a reader sees, and a name still fits in a replay", () => {
  expect(parseName("🇳🇿".repeat(33)).values).toEqual({ cause: "longName", most: 32 });
  expect(parseName(FAMILY.repeat(19)).values).toEqual({ cause: "heavyName" });
  expect(parseName(`a${"\u0301".repeat(300)}`).values).toEqual({ cause: "heavyName" });
  expect(say(FAMILY.repeat(50) + "a".repeat(250)).type).toBe("request");
  expect(say(FAMILY.repeat(50) + "a".repeat(251)).refusal.values).toEqual({ cause: "longMessage", most: 300 });
});
