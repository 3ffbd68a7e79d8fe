import { expect, test } from "vitest";
import * as clock from "./index";

const running = { remainingMs: 1000, running: true, at: 0 };
const display = () => clock.showCountdown(running, 0);
const sample = { sentAt: 10, receivedAt: 20, relayAt: 1000 };
const estimate = () => clock.addSample(null, sample);

test.each([
  ["now", "undefined", () => clock.remainingAt(running)],
  ["countdown", "undefined", () => clock.remainingAt(undefined, 0)],
  ["countdown", '"revision":1', () => clock.remainingAt({ revision: 1, countdown: running }, 0)],
  ["countdown", '"remainingMs":-1', () => clock.remainingAt({ ...running, remainingMs: -1 }, 0)],
  ["countdown", '"remainingMs":"5"', () => clock.remainingAt({ ...running, remainingMs: "5" }, 0)],
  ["countdown", '"at":"0"', () => clock.endsAt({ ...running, at: "0" })],
  ["countdown", "remainingMs 0 or more", () => clock.endsAt(0)],
  ["command.type", '"stop"', () => clock.applyCommand(running, { type: "stop" }, 0)],
  ["command.ms", '"5"', () => clock.applyCommand(running, { type: "set", ms: "5" }, 0)],
  ["now", "NaN", () => clock.applyCommand(null, { type: "start" }, Number.NaN)],
  ["now", "undefined", () => clock.showCountdown(null)],
  ["now", "Infinity", () => clock.reanchor(display(), running, Infinity)],
  ["now", "NaN", () => clock.nextSecondAt(display(), Number.NaN)],
  ["ms", "NaN", () => clock.formatCountdown(Number.NaN)],
  ["minutesText", "5", () => clock.parseDuration(5, "0")],
  ["secondsText", "undefined", () => clock.parseDuration("5")],
  ["text", "null", () => clock.withPlainDigits(null)],
  ["sample.sentAt", "NaN", () => clock.addSample(null, { ...sample, sentAt: Number.NaN })],
  ["sample.receivedAt", "10 or more, not 9", () => clock.addSample(null, { ...sample, receivedAt: 9 })],
  ["sample.relayAt", '"1000"', () => clock.addSample(null, { ...sample, relayAt: "1000" })],
  ["local", '"1"', () => clock.toRelayTime(estimate(), "1")],
  ["relay", "null", () => clock.toLocalTime(estimate(), null)],
  ["now", "Infinity", () => clock.followEstimate(null, estimate(), Infinity)],
  ["local", "NaN", () => clock.timelineAt(clock.followEstimate(null, estimate(), 20), Number.NaN)],
  ["ms", "NaN", () => clock.localTime(Number.NaN)],
  ["ms", "1970", () => clock.relayTime(new Date(0))],
])("%s is refused as %s (%#)", (name, value, call) => {
  expect(call).toThrow(RangeError);
  expect(call).toThrow(`${name} must be`);
  expect(call).toThrow(value);
});

test("what is odd, but has one meaning, is taken", () => {
  expect(clock.remainingAt(running, Infinity)).toBe(0);
  expect(clock.remainingAt(running, 0.25)).toBe(999.75);
  expect(clock.remainingAt({ remainingMs: 5, running: false })).toBe(5);
  expect(clock.endsAt(undefined)).toBeNull();
  expect(clock.formatCountdown(-5000)).toBe("00:00");
});
