import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { actionKind, actionTime, createBoard, playBoard, rulesOf, setupFault } from "../index";
import { attack } from "../testing/script";
import { arbitraryActions, arbitraryBoard, arbitraryRound, arbitraryRules, arbitraryStack, arbitraryStart } from ".";

const sample = (arbitrary, numRuns = 100) => fc.sample(arbitrary, { numRuns, seed: 1 });

describe("what is generated", () => {
  test("rounds reach every kind of event, and many are still going", () => {
    const onABoard = (holds) => (played) => played.steps.some(({ after, seat }) => holds(after.boards[seat]));
    const facts = {
      attack: onABoard((board) => board.rowsSent > 0),
      longAttack: ({ steps }) => steps.some(({ sent }) => sent.some(({ rows }) => rows.length > 1)),
      risen: onABoard((board) => board.rowsRisen > 0),
      waiting: onABoard((board) => board.waiting.length > 0),
      cancelled: onABoard((board) => board.rowsReceived > board.rowsRisen + board.waiting.length),
      combo: onABoard((board) => board.combo > 1),
      kick: onABoard((board) => board.piece?.turnTest > 1),
      spin: onABoard((board) => board.lastClear && board.lastClear.spin !== "none"),
      result: ({ result }) => result !== null,
      bothAlive: ({ end }) => end.boards.every((board) => board.piece !== null),
    };
    const rounds = sample(arbitraryRound(), 200);
    for (const [fact, holds] of Object.entries(facts)) expect(rounds.filter(holds).length, fact).toBeGreaterThan(10);
  });

  test("rules take all eight combinations, or keep those that are fixed", () => {
    const kindsOf = (rules) => new Set(rules.map((each) => JSON.stringify(each)));
    expect(kindsOf(sample(arbitraryRules())).size).toBe(8);
    const boards = sample(arbitraryBoard({ rules: { arrival: "queued", attack: "bonus" }, maxTurns: 0 }));
    expect(kindsOf(boards.map(({ rules }) => rules))).toEqual(
      kindsOf(["keep", "trim"].map((overflow) => rulesOf({ overflow, arrival: "queued", attack: "bonus" }))),
    );
  });

  test("a finished round has a result, and each seat wins some", () => {
    const results = sample(arbitraryRound({ finished: true, maxTurns: 10 })).map(({ result }) => result?.winner);
    expect(new Set(results.filter((winner) => winner !== null))).toEqual(new Set([0, 1]));
  });

  test("starts are accepted, and leave room for a piece", () => {
    for (const start of sample(arbitraryStart(), 500)) {
      expect([setupFault({ seed: 1, start }), createBoard({ seed: 1, start }).toppedOutAt]).toEqual([null, null]);
    }
  });

  test("a round is printed without an empty queue or a count of 0", () => {
    const rounds = sample(arbitraryRound({ maxTurns: 0 }));
    const starts = rounds.flatMap(({ setup }) => setup.starts);
    expect([starts.some((each) => each?.queue === ""), starts.some((each) => each?.lines === 0)]).toEqual([true, true]);
    expect(rounds.map(fc.stringify).join("")).not.toMatch(/queue (?![IOTSZJL])|lines 0/);
  });

  test("boards are plain JSON, and most are in play", () => {
    const boards = sample(arbitraryBoard());
    expect(JSON.parse(JSON.stringify(boards))).toStrictEqual(boards);
    expect(boards.filter(({ piece }) => piece !== null).length).toBeGreaterThan(70);
  });

  test("lists are legal for their board, and hold every kind of action", () => {
    const incoming = [attack("GGGG.GGGGG"), attack("LLL....JJJ")];
    const lists = sample(arbitraryBoard(), 30).flatMap((board) =>
      sample(arbitraryActions(board, { incoming }), 4).map((actions) => ({ board, actions })),
    );
    expect(lists.filter(({ board, actions }) => playBoard(board, actions, incoming).fault)).toEqual([]);
    expect(new Set(lists.flatMap(({ actions }) => actions.map(actionKind))).size).toBe(13);
  });

  test.each([
    [() => arbitraryRound({ maxTurns: 1001 }), "maxTurns"],
    [() => arbitraryActions(createBoard({ seed: 1 }), { maxTurns: 0.5 }), "maxTurns"],
    [() => arbitraryActions(undefined), "board"],
    [() => arbitraryBoard({ rules: { arrival: "late" } }), "arrival"],
    [() => arbitraryActions({ rows: ["GGG......."] }), "board must be a board"],
    [() => arbitraryRound(10), "options must be an object with any of rules, maxTurns, finished, not 10"],
    [() => arbitraryRound(null), "options must be an object"],
    [() => arbitraryRound({ arrival: "queued" }), 'not "arrival"'],
    [() => arbitraryRound({ finished: "false" }), "finished must be"],
    [() => arbitraryRound({ rules: "queued" }), "rules must be an object"],
    [() => arbitraryRules({ arival: "queued" }), 'not "arival"'],
    [() => arbitraryBoard({ finished: true }), 'not "finished"'],
    [() => arbitraryActions(createBoard({ seed: 1 }), [attack("GGGG.GGGGG")]), "options must be an object"],
    [() => arbitraryActions(createBoard({ seed: 1 }), { incoming: [["GGGG.GGGGG"]] }), "each of incoming"],
    [() => arbitraryActions(createBoard({ seed: 1 }), { incoming: [{ rows: ["GGGG.GGGGG"] }] }), "each of incoming"],
    [() => arbitraryStack(41), "maxHeight"],
  ])("a bad option is refused at once, by name", (make, name) => {
    expect(make).toThrow(name);
  });
});

describe("a false property shrinks to a few lines", () => {
  const SEEDS = [1, 2, 3, 4, 5];
  const failures = (arbitrary, claim) =>
    SEEDS.map((seed) => {
      const [value] = fc.check(fc.property(arbitrary, claim), { seed, numRuns: 1000 }).counterexample;
      return { value, text: fc.stringify(value) };
    });

  test("that nobody sends a row: one row and one piece", () => {
    const found = failures(arbitraryRound(), ({ end }) => end.boards[0].rowsSent === 0);
    for (const { value, text } of found) {
      expect(value.steps.length, text).toBeLessThanOrEqual(4);
      expect(text.trim().split("\n").length, text).toBeLessThanOrEqual(5);
    }
    expect(found[0].text).toMatchInlineSnapshot(`
      "
      seed 0 (TZLIJOS…)
      seat 0 starts with queue I, rows
        GGGGG.GGGG
      seat 0 plays rotateCw@0 hardDrop@1
      "
    `);
  });

  test("that no row is ever cancelled: only the rule that matters is left", () => {
    const claim = ({ end }) => end.boards.every((each) => each.rowsReceived === each.rowsRisen + each.waiting.length);
    for (const { value, text } of failures(arbitraryRound({ rules: { arrival: "queued" } }), claim)) {
      expect(text).toMatch(/^\nseed 0 \(\w{7}…\), arrival queued\n/);
      expect(value.steps.length, text).toBeLessThanOrEqual(4);
    }
  });

  test("that seat 0 never wins: the round stays finished", () => {
    for (const { value, text } of failures(arbitraryRound({ finished: true }), ({ result }) => result.winner !== 0)) {
      expect([value.result.winner, value.steps.length <= 4], text).toEqual([0, true]);
    }
  });

  test("that the hold of a board is never used", () => {
    const texts = failures(arbitraryBoard(), (board) => !board.holdUsed).map(({ text }) => text);
    expect([...new Set(texts)]).toMatchInlineSnapshot(`
      [
        "
      seed 0 (TZLIJOS…)
      seat 0 plays hold@0
      the board is seat 0's, which has Z at 3,20 4,20 4,19 5,19
      ",
      ]
    `);
  });

  test("that a list ends within ten seconds: one action, at the very limit", () => {
    const lists = arbitraryActions(createBoard({ seed: 1 }));
    for (const { text } of failures(lists, (actions) => actions.every((action) => actionTime(action) < 10_000))) {
      expect(text).toMatch(/^[a-z]\w+@10000$/);
    }
  });
});
