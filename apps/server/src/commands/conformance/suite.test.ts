import {
  ACTION_FAULTS,
  ACTION_KINDS,
  actionKind,
  actionTime,
  boardAt,
  createRound,
  LOCK_RESETS,
  levelOf,
  overtimeRows,
  PIECE_LIFETIME_MS,
  playRound,
  SEATS,
} from "@shadowdrop/engine";
import { decodeReplay } from "@shadowdrop/replay";
import { beforeAll, expect, test } from "vitest";
import { replaysOf } from "./suite";

/** Plays a valid replay an action at a time. */
function* stepsOf({ seed, rules, players }) {
  let round = createRound({ seed, rules, starts: SEATS.map((seat) => players[seat]?.start) });
  const left = players.map(({ actions }) => [...actions]);
  for (let seat = 0; left.some((actions) => actions.length > 0); seat = (seat + 1) % left.length) {
    while (left[seat].length > 0) {
      const { round: next, sent, fault } = playRound(round, seat, left[seat].slice(0, 1));
      if (fault) break;
      const action = left[seat].shift();
      const [kind, timeMs] = [actionKind(action), actionTime(action)];
      const was = round.boards[seat];
      yield { kind, timeMs, was, fallen: boardAt(was, timeMs), is: next.boards[seat], sent };
      round = next;
    }
  }
}

/** What happened in a step, read from the boards and never from a case's name. */
function* factsOf({ kind, timeMs, was, fallen, is, sent }) {
  const { overflow, arrival, attack = "plain" } = is.rules;
  const [from, to] = [fallen.piece, is.piece];
  const locked = is.pieces > was.pieces;
  yield `action ${kind}`;
  if (kind.startsWith("rotate") && from && to && !locked) {
    yield from.rotation === to.rotation ? "turn blocked" : `kick ${to.kind} ${from.rotation} ${kind} ${to.turnTest}`;
  }
  if (kind === "hold") yield `hold ${fallen.holdUsed ? "refused" : fallen.hold ? "swapped" : "first"}`;
  if (!locked && from && from.y < was.piece.y) yield `gravity ${levelOf(was)}`;
  if (kind === "tick" && was.piece.resting) {
    const resets = was.piece.resetsLeft === LOCK_RESETS ? "all" : was.piece.resetsLeft === 0 ? "no" : "some";
    if (timeMs === was.piece.dueAt - 1 && !locked) yield `lock delay not over, ${resets} resets`;
    if (timeMs === was.piece.dueAt && locked) yield `lock delay over, ${resets} resets`;
    if (timeMs === was.piece.spawnedAt + PIECE_LIFETIME_MS && timeMs < was.piece.dueAt && locked) yield "lifetime over";
  }
  if (kind === "down" && locked && fallen.pieces === was.pieces) yield "lock on landing";
  if (is.lastClear !== was.lastClear) {
    const { rows, spin, backToBack, combo, emptiedWell } = is.lastClear;
    yield `clear ${spin} ${rows.length}`;
    if (emptiedWell) yield `empty well ${rows.length}`;
    if (combo > 0) yield "combo";
    if (backToBack) yield `back to back ${attack}`;
    const count = sent[0]?.rows.length ?? 0;
    if (attack === "bonus" && was.waiting.length === 0) {
      yield `bonus ${spin} ${rows.length} overtime ${overtimeRows(timeMs)} sends ${count}`;
    }
    if (rows.length > 0 && is.waiting.length < was.waiting.length)
      yield `cancel ${attack} ${count > 0 ? "and send" : "only"}`;
  }
  const risen = is.rowsRisen - was.rowsRisen;
  if (risen > 0) yield `rise ${arrival}`;
  if (risen > 0 && was.rows.length + risen > 20) yield `overflow ${overflow}`;
  if (kind === "receive" && to && to.y > from.y) yield "piece pushed";
  if (to === null) yield `top out by ${risen > 0 ? `${arrival} rows` : kind}`;
}

let suite = [];
const counts = new Map();

// With no whole rounds, so that the coverage owes nothing to a seed.
beforeAll(() => {
  suite = [...replaysOf({ seed: 1, rounds: 0 })].map((each) => ({ ...each, verdict: JSON.parse(each.verdict) }));
  const count = (fact) => counts.set(fact, (counts.get(fact) ?? 0) + 1);
  for (const { text, verdict } of suite) {
    if (!verdict.valid) {
      count(`fault ${verdict.error.code}`);
      continue;
    }
    const { replay } = decodeReplay(Buffer.from(text));
    for (const step of stepsOf(replay)) for (const fact of factsOf(step)) count(fact);
    const { result, players } = verdict;
    count(`ending ${result ? `${result.reason} ${result.winner === null ? "draw" : "win"}` : players.length}`);
    const isHandicap = (rows) =>
      rows?.length > 1 && rows.every((row) => /^G*\.G*$/.test(row)) && new Set(rows).size > 2;
    if (players.length === 2 && replay.players.some(({ start }) => isHandicap(start?.rows))) count("handicap");
  }
});

const each = (prefix, endings) => endings.map((ending) => `${prefix} ${ending}`);
const upTo = (last) => Array.from({ length: last }, (_, index) => index + 1);

test.each(
  Object.entries({
    actions: [...each("action", ACTION_KINDS), "turn blocked", ...each("hold", ["first", "swapped", "refused"])],
    timers: [
      ...each("gravity", upTo(20)),
      ...each("lock delay over,", ["all resets", "some resets", "no resets"]),
      ...each("lock delay not over,", ["all resets", "some resets", "no resets"]),
      "lock on landing",
      "lifetime over",
    ],
    clears: [
      ...each("clear none", upTo(4)),
      ...each("clear mini", [0, 1, 2]),
      ...each("clear full", [0, 1, 2, 3]),
      ...each("empty well", upTo(4)),
      ...each("back to back", ["plain", "bonus"]),
      "combo",
    ],
    transfers: [
      ...each("rise", ["instant", "queued"]),
      ...each("overflow", ["keep", "trim"]),
      ...each("cancel", ["plain only", "plain and send", "bonus and send"]),
      "piece pushed",
      "handicap",
    ],
    "bonus attacks": [
      ...[0, 1, 2, 4].map((rows, index) => `bonus none ${index + 1} overtime 0 sends ${rows}`),
      ...upTo(3).map((rows) => `bonus full ${rows} overtime 0 sends ${2 * rows}`),
      "bonus mini 1 overtime 0 sends 0",
      ...each("bonus none 2 overtime", ["1 sends 2", "2 sends 3", "21 sends 20"]),
    ],
    endings: [
      ...each("top out by", ["hardDrop", "hold", "tick", "instant rows", "queued rows"]),
      ...each("ending", [
        1,
        2,
        "topOut win",
        "topOut draw",
        "forfeit win",
        "forfeit draw",
        "resign win",
        "timeLimit draw",
      ]),
    ],
    // The one other code, `damaged`, is of the binary form's checksum.
    faults: each("fault", [
      ...Object.keys(ACTION_FAULTS),
      ...[
        "empty",
        "tooLarge",
        "notAReplay",
        "truncated",
        "unsupportedVersion",
        "malformed",
        "unknownRule",
        "falseResult",
      ],
    ]),
  }),
)("the written cases cover the %s", (_, facts) => {
  expect(facts.filter((fact) => !counts.has(fact))).toEqual([]);
});

test("they take every kick but those that no position can call for", () => {
  const kicks = [..."ITSZJL"].flatMap((kind) =>
    [0, 1, 2, 3].flatMap((from) =>
      ["rotateCw", "rotateCcw", "rotate180"].flatMap((turn) =>
        each(`kick ${kind} ${from} ${turn}`, upTo(turn === "rotate180" ? 2 : 5)),
      ),
    ),
  );
  expect(kicks).toHaveLength(288);
  // For each of these, an earlier test needs only cells that the piece leaves or enters, and so would succeed first.
  expect(kicks.filter((kick) => !counts.has(kick))).toMatchInlineSnapshot(`
    [
      "kick T 0 rotateCw 4",
      "kick T 0 rotateCcw 4",
      "kick T 2 rotateCw 3",
      "kick T 2 rotateCcw 3",
      "kick T 2 rotate180 2",
      "kick J 2 rotate180 2",
      "kick L 2 rotate180 2",
    ]
  `);
});

test("a replay is not valid just where its name says so", () => {
  expect(suite.filter(({ file, verdict }) => verdict.valid === file.includes("-invalid-"))).toEqual([]);
});

test("a case that stops a millisecond short shows another board than the one after it", () => {
  const short = suite.flatMap(({ file }, index) => (/-not-yet(-\d+)?\.json/.test(file) ? [index] : []));
  expect(short.length).toBeGreaterThan(30);
  for (const index of short) {
    expect(suite[index].verdict.players, suite[index].file).not.toEqual(suite[index + 1].verdict.players);
  }
});
