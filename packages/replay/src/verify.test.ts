import { describe, expect, test } from "vitest";
import { verifyBytes } from "./index";
import { LOSER, RECEIVER, SENDER, textWith, utf8 } from "./testing/examples";

const verdictWith = (fields: object) => verifyBytes(utf8(textWith(fields)));

test("a verdict has each board as of its own last action", () => {
  expect(verdictWith({})).toMatchObject({
    valid: true,
    result: null,
    durationMs: 200,
    players: [
      { name: "A", rows: [], piece: { kind: "O" }, lines: 1, score: 938, pieces: 1, sent: [["LLL....JJJ"]] },
      { rows: ["LLL....JJJ"], piece: { kind: "I" }, hold: null, sent: [], toppedOutAt: null },
    ],
  });
});

test("the lists merge by dependency, not by time or seat", () => {
  const returner = {
    ...RECEIVER,
    actions: [
      [1, "receive"],
      [2, "hardDrop"],
    ],
  };
  const server = {
    ...SENDER,
    actions: [
      [120, "hardDrop"],
      [130, "receive"],
    ],
  };
  expect(verdictWith({ players: [returner, server] })).toMatchObject({
    players: [{ rows: [] }, { rows: ["LLL....JJJ"] }],
  });
});

describe("the error for an edited replay says whose action failed, which one and why", () => {
  test.each([
    [[300, "receive"], "nothingToReceive", "(receive at 300 ms): there is no attack to receive"],
    [[200, "left"], "timeNotIncreasing", '([200, "left"]): its time is not after'],
    [[1e300, "tick"], "timeOutOfRange", '([1e+300, "tick"]): its time is outside'],
    [[300, "constructor"], "unknownAction", '([300, "constructor"]): it is not a known action'],
    [[300.5, "left"], "malformed", '([300.5, "left"]): it must be a whole number'],
    ["left", "malformed", '("left"): it must be'],
  ])("%j", (entry, code, reason) => {
    const message = expect.stringContaining(`player 2 ("Zoë"), action 2 ${reason}`);
    const players = [SENDER, { ...RECEIVER, actions: [...RECEIVER.actions, entry] }];
    expect(verdictWith({ players })).toEqual({ valid: false, error: { code, message, player: 1, action: 1 } });
  });

  test("an action after a top-out, even when the other player is waiting", () => {
    const players = [RECEIVER, { ...LOSER, actions: [...LOSER.actions, [60, "tick"]] }];
    expect(verdictWith({ players })).toMatchObject({ error: { code: "afterTopOut", player: 1, action: 1 } });
  });

  test("two players who wait for each other", () => {
    const players = [RECEIVER, { ...RECEIVER, actions: [[100, "receive"]] }];
    expect(verdictWith({ players })).toMatchObject({ error: { code: "nothingToReceive", player: 1 } });
  });
});

describe("a claimed result", () => {
  const rounds = {
    decided: [LOSER, SENDER],
    open: [SENDER, RECEIVER],
    unproved: [LOSER, { name: "B", actions: [] }],
    solo: [LOSER],
  };

  test("is not needed", () => {
    expect(verdictWith({ players: rounds.decided })).toMatchObject({ result: { winner: 1, reason: "topOut" } });
    expect(verdictWith({ players: rounds.solo })).toMatchObject({ valid: true, result: null });
  });

  test.each([
    ["decided", 1, "topOut"],
    ["open", 0, "resign"],
    ["open", 1, "forfeit"],
    ["open", null, "forfeit"],
    ["open", null, "timeLimit"],
    ["unproved", 0, "forfeit"],
  ] as const)("stands in a round that is %s: %s by %s", (round, winner, reason) => {
    const result = { winner, reason };
    expect(verdictWith({ players: rounds[round], result })).toMatchObject({ valid: true, result });
  });

  test.each([
    ["decided", 0, "topOut", 'the actions show a win for player 2 ("A")'],
    ["decided", 1, "resign", "the actions show"],
    ["open", 0, "topOut", "do not decide"],
    ["open", 0, "timeLimit", "makes a draw"],
    ["open", null, "resign", "has a winner"],
    ["unproved", 1, "forfeit", 'player 1 ("L") had topped out'],
    ["solo", 0, "resign", "one player"],
  ] as const)("is false in a round that is %s: %s by %s", (round, winner, reason, why) => {
    const error = { code: "falseResult", message: expect.stringContaining(why) };
    expect(verdictWith({ players: rounds[round], result: { winner, reason } })).toEqual({ valid: false, error });
  });
});
