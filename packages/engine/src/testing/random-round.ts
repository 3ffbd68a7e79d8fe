import fc from "fast-check";
import {
  ACTION_KINDS,
  type Action,
  type ActionKind,
  ARRIVAL_RULES,
  ATTACK_RULES,
  type Attack,
  actionTime,
  type Board,
  createRound,
  mulberry32,
  OVERFLOW_RULES,
  type Pair,
  packAction,
  playBoard,
  playRound,
  type Round,
  type RoundSetup,
  type Seat,
} from "../index";
import { script, times } from "./script";

interface Step {
  readonly seat: Seat;
  readonly action: Action;
  readonly before: Round;
  readonly after: Round;
  readonly sent: readonly Attack[];
}

interface PlayedRound {
  readonly setup: RoundSetup;
  readonly steps: readonly Step[];
  readonly actions: Pair<readonly Action[]>;
  readonly end: Round;
}

const PLACEMENTS = ["", "rotateCw", "rotate180", "rotateCcw"].flatMap((turn) =>
  Array.from({ length: 10 }, (_, column) => script(`${turn} slideLeft right*${column} hardDrop`)),
);

/** Lower is better: height, and empty cells under filled ones. */
function untidiness({ rows }: Board): number {
  let covered = 0;
  let cost = 0;
  for (let y = rows.length - 1; y >= 0; y--) {
    const row = rows[y] as number;
    for (let x = 0; x < 10; x++) cost += (row >> x) & 1 ? y + 1 : 12 * ((covered >> x) & 1);
    covered |= row;
  }
  return cost;
}

/** Random keys almost never clear a row, so some pieces are placed with care. */
function tidyInputs(board: Board): ActionKind[] {
  const delay = (board.timeMs + 1) * 16;
  const costs = PLACEMENTS.map((inputs) =>
    untidiness(
      playBoard(
        board,
        inputs.map((input) => input + delay),
      ).board,
    ),
  );
  return (PLACEMENTS[costs.indexOf(Math.min(...costs))] as Action[]).map(
    (input) => ACTION_KINDS[input & 15] as ActionKind,
  );
}

function playRandomly(setup: RoundSetup, playSeed: number, carePercent: number, turns: number): PlayedRound {
  const next = mulberry32(playSeed);
  const steps: Step[] = [];
  const actions: Pair<Action[]> = [[], []];
  let round = createRound(setup);

  function act(seat: Seat, kind: ActionKind, gapMs: number): void {
    if (round.boards[seat].piece === null || (kind === "receive" && round.incoming[seat].length === 0)) return;
    const action = packAction(actionTime(actions[seat].at(-1) ?? 0) + gapMs, kind);
    const { round: after, sent, fault } = playRound(round, seat, [action]);
    if (fault) throw new Error(`A legal ${kind} was refused: ${fault}`);
    steps.push({ seat, action, before: round, after, sent });
    actions[seat].push(action);
    round = after;
  }

  for (let turn = 0; turn < turns; turn++) {
    const seat = (next() % 2) as Seat;
    if (next() % 2 === 0) act(seat, "receive", 1 + (next() % 200));
    if (next() % 100 < carePercent) {
      for (const kind of tidyInputs(round.boards[seat])) act(seat, kind, 1);
      continue;
    }
    for (let keys = next() % 8; keys > 0; keys--) {
      const longestGapMs = next() % 40 === 0 ? 35_000 : next() % 4 === 0 ? 700 : 30;
      act(seat, ACTION_KINDS[next() % ACTION_KINDS.length] as ActionKind, 1 + (next() % longestGapMs));
    }
  }
  return { setup, steps, actions, end: round };
}

const start = fc.record({
  rows: fc
    .tuple(fc.nat(12), fc.constantFrom("IOTSZJLG..", "GGGGGGGGG.", "JJJ....LLL"))
    .map(([count, row]) => times(count, row)),
  lines: fc.constantFrom(0, 0, 8, 60, 120, 200),
});

const setup = fc.record({
  seed: fc.nat(0xffffffff),
  rules: fc.record({
    overflow: fc.constantFrom(...OVERFLOW_RULES),
    arrival: fc.constantFrom(...ARRIVAL_RULES),
    attack: fc.constantFrom(...ATTACK_RULES),
  }),
  starts: fc.tuple(start, start),
});

// Playing a round costs more than checking it, and with one seed every property asks for the same rounds.
const playedRounds = new Map<string, PlayedRound>();

function roundFor(...recipe: Parameters<typeof playRandomly>): PlayedRound {
  const key = JSON.stringify(recipe);
  const played = playedRounds.get(key) ?? playRandomly(...recipe);
  playedRounds.set(key, played);
  return played;
}

/** Runs `check` on rounds of legal play. A failure shrinks to, and prints, the few numbers that make the round. */
export function forRandomRounds(check: (played: PlayedRound) => void): void {
  const care = fc.constantFrom(95, 70, 30);
  const turns = fc.integer({ min: 1, max: 120 });
  fc.assert(fc.property(setup, fc.nat(), care, turns, (...recipe) => check(roundFor(...recipe))));
}
