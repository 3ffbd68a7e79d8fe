import { expect, test } from "vitest";
import { autoplay, createGuest, createRoom, parseRoomLink, RoomSession, TournamentSession } from "./index";

const options = { connect: () => ({ send() {}, close() {} }), now: () => 0, random: () => 0.5 };
const session = new RoomSession(options);

test("an address with no scheme, or a whole guest in place of a token, is refused before anything is sent", async () => {
  await expect(createGuest("localhost:0")).rejects.toThrow('such as http://localhost:3000, not "localhost:0"');
  await expect(createRoom("", { token: { token: "secret" } })).rejects.toThrow(/^typeof token .*, not "object"$/);
});

test.each([
  ["link", "undefined", () => parseRoomLink()],
  ["options.random", "0.5", () => new RoomSession({ ...options, random: 0.5 })],
  ["options.now()", "1970", () => new RoomSession({ ...options, now: () => new Date(0) })],
  ["options.token", '"object"', () => new TournamentSession({ ...options, token: {} })],
  ["kind", '"drop"', () => session.input("drop")],
  ["kind", '"receive"', () => session.input("receive")],
  ["at", "NaN", () => session.input("left", Number.NaN)],
  ["now", "undefined", () => session.relayTimeAt()],
  ["withinMs", '"5"', () => session.request({ type: "sit" }, { withinMs: "5" })],
  ["listener", "undefined", () => session.subscribe()],
  ["playerFor", "[object Object]", () => autoplay(session, { inputsAt: () => [] })],
  ["now", "undefined", () => session.roundTimeAt()],
  ["now", "undefined", () => session.boardsAt()],
])("%s is refused as %s (%#)", (name, value, call) => {
  expect(call).toThrow(RangeError);
  expect(call).toThrow(name);
  expect(call).toThrow(value);
});
