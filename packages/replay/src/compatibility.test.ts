import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { encodeBinary, encodeText, verifyBytes } from "./index";
import { FIXTURES, fixtureBytes, replayOf } from "./testing/examples";

// If this fails, the code is wrong: neither the replays nor their verdicts may ever be recorded again.
test.each(FIXTURES)("%s verifies as it did when it was recorded", (name) => {
  const recorded = readFileSync(new URL(`../fixtures/verdicts/${name}.txt`, import.meta.url), "utf8");
  expect(verifyBytes(fixtureBytes(name))).toMatchObject(JSON.parse(recorded));
});

test("both encoders still write the recorded bytes", () => {
  const [text, binary] = FIXTURES.map(fixtureBytes);
  expect(encodeText(replayOf(text))).toBe(new TextDecoder().decode(text));
  expect(encodeBinary(replayOf(binary)).join()).toBe(binary.join());
});

test("three minutes at two pieces a second each take at most 10 kB", () => {
  const bytes = encodeBinary(replayOf(fixtureBytes("version-1.sdr")));
  expect(verifyBytes(bytes)).toMatchObject({ durationMs: 179_856, players: [{ pieces: 361 }, { pieces: 360 }] });
  expect(bytes.length).toBeLessThanOrEqual(10_000);
});
