import { packAction } from "@shadowdrop/engine";
import { expect, test } from "vitest";
import { acceptBatch, decodeClientMessage, encodeClientMessage, parseName, refusal, refusalText } from ".";
import { club } from "./testing/table";

const refusalOf = (message) => decodeClientMessage(encodeClientMessage(message)).refusal;
const asking = (request) => refusalOf({ type: "request", id: 1, request });
const ticks = (length) => Array.from({ length }, (_, ms) => packAction(ms, "tick"));

function playing(prevActionId, kind) {
  const { room, now } = club().start();
  return acceptBatch(room, 0, { round: 1, prevActionId, actions: [packAction(9, kind)] }, now);
}

test.each([
  ["The host has muted you.", refusal("muted"), "muted", {}],
  ["A name cannot be empty.", parseName(" "), "badText", { cause: "emptyName" }],
  [
    "A name can have at most 32 characters.",
    asking({ type: "rename", name: "n".repeat(33) }),
    "badText",
    { cause: "longName", most: 32 },
  ],
  ["A message cannot be empty.", asking({ type: "say", text: "" }), "badText", { cause: "emptyMessage" }],
  [
    "A message can have at most 300 characters.",
    asking({ type: "say", text: "m".repeat(301) }),
    "badText",
    { cause: "longMessage", most: 300 },
  ],
  [
    "This client and the relay speak different versions of the protocol. The client has 7 and the relay 1.",
    refusalOf({ type: "hello", version: 7 }),
    "versionMismatch",
    { cause: "otherVersion", client: 7, relay: 1 },
  ],
  [
    "The message is not one that the relay understands. A batch holds at most 1000 actions.",
    refusalOf({ type: "batch", round: 1, prevActionId: 0, actions: ticks(1001) }),
    "malformed",
    { cause: "longBatch", most: 1000 },
  ],
  [
    "These actions do not follow the last one that the relay has. That is 0.",
    playing(5, "left"),
    "detached",
    { cause: "otherLastAction", lastActionId: 0 },
  ],
  [
    "The rules do not allow that action. Action 10: there is no attack to receive.",
    playing(0, "receive"),
    "illegalAction",
    { cause: "actionFault", actionId: 10, fault: "nothingToReceive" },
  ],
  [
    "Too many wrong room codes from this address. Wait a minute.",
    refusal("tooFast", { cause: "wrongRoomCodes" }),
    "tooFast",
    { cause: "wrongRoomCodes" },
  ],
  [
    "That was too many messages. Wait a moment. This address has too many sockets open.",
    refusal("tooFast", { cause: "tooManySockets" }),
    "tooFast",
    { cause: "tooManySockets" },
  ],
])("a code and values alone give the released English: %s", (message, refused, code, values) => {
  expect(refused).toEqual({ code, message, values });
  expect(refusalText({ code, values, message: "" })).toBe(message);
});

test("free text follows the code's sentence, within bounds, and reaches the screen", () => {
  expect(refusalText(refusal("roomFull", "Try later."))).toBe("The room is full. Try later.");
  expect(refusal("roomFull", "x".repeat(999)).message).toBe(`The room is full. ${"x".repeat(300)}`);
});

test.each([
  { code: "fromANewerRelay", values: {} },
  { code: "tooFast", values: { cause: "fromANewerRelay" } },
  { code: "tooFast" },
])("%j is shown by its message", (refused) => {
  expect(refusalText({ ...refused, message: "Not today." })).toBe("Not today.");
});
