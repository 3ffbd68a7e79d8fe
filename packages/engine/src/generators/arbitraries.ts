import * as must from "@shadowdrop/checks";
import { type Action, type Attack, type Board, createRound, type Round, type Rules, SEATS } from "@shadowdrop/engine";
import fc, { type Arbitrary, type Random, type Stream, type Value } from "fast-check";
import { Improviser } from "./improviser";
import { checkOptions } from "./options";
import { actionsOf, type PlayedRound, playedRound, type Step, stepsOf } from "./played-round";
import { printActions, printBoard, printedAs, printRound } from "./print";
import { arbitrarySetup } from "./setups";
import { fewerMoves, soonerMoves } from "./simpler-moves";
import { simplerRounds } from "./simpler-rounds";

/** Keeps any play far inside the four hours of a round, and in memory. */
const MOST_TURNS = 1000;

/** For `arbitraryBoard`. */
export interface BoardOptions {
  /** Rules that every value has. Those left out vary. */
  readonly rules?: Partial<Rules>;
  /** The most turns that the players take between them, up to 1,000. A turn is a placement or a burst of random keys. */
  readonly maxTurns?: number;
}

/** For `arbitraryRound`. */
export interface RoundOptions extends BoardOptions {
  /** After its turns, every round is played on until it has a result. */
  readonly finished?: boolean;
}

/** For `arbitraryActions`. */
export interface ActionsOptions extends Pick<BoardOptions, "maxTurns"> {
  /** Attacks that the list may `receive`. Give the same to `playBoard`. */
  readonly incoming?: readonly Attack[];
}

/** Shrinks the play itself. Shrinking the seed that it came from would only give other play, no simpler. */
class Simplifying<Play> extends fc.Arbitrary<Play> {
  constructor(
    private readonly source: Arbitrary<Play>,
    private readonly simpler: (play: Play) => IterableIterator<Play>,
  ) {
    super();
  }

  generate(random: Random, bias: number | undefined): Value<Play> {
    return new fc.Value(this.source.generate(random, bias).value, null);
  }

  canShrinkWithoutContext(_value: unknown): _value is Play {
    return false;
  }

  shrink(play: Play): Stream<Value<Play>> {
    return fc.stream(this.simpler(play)).map((simpler) => new fc.Value(simpler, null));
  }
}

function arbitraryStyle(maxTurns: number): Arbitrary<{ seed: number; carePercent: number; turns: number }> {
  must.beWhole("maxTurns", maxTurns, 0, MOST_TURNS);
  return fc.record({ seed: fc.noBias(fc.nat()), carePercent: fc.constantFrom(95, 70, 30), turns: fc.nat(maxTurns) });
}

/** Legal play by both seats, of up to 120 turns by default, with clears, attacks, waits and top-outs. */
export function arbitraryRound(options: RoundOptions = {}): Arbitrary<PlayedRound> {
  checkOptions("options", options, ["rules", "maxTurns", "finished"]);
  const { rules = {}, maxTurns = 120, finished = false } = options;
  must.beOneOf("finished", finished, [false, true]);
  const source = fc.tuple(arbitrarySetup(rules), arbitraryStyle(maxTurns)).map(([setup, style]) => {
    const players = new Improviser(createRound(setup), style.seed, style.carePercent).takeTurns(style.turns, SEATS);
    return playedRound(setup, (finished ? players.finish() : players).steps);
  });
  return new Simplifying(source, (played) => simplerRounds(played, rules))
    .filter(({ result }) => !finished || result !== null)
    .map((played) => printedAs({ ...played }, () => printRound(played)));
}

/** A board that legal play has reached, in up to 40 turns by default. A few have topped out. */
export function arbitraryBoard(options: BoardOptions = {}): Arbitrary<Board> {
  checkOptions("options", options, ["rules", "maxTurns"]);
  const { rules, maxTurns = 40 } = options;
  return arbitraryRound({ rules, maxTurns }).map((played) => {
    const [board] = played.end.boards;
    return printedAs({ ...board }, () => printBoard(board, played));
  });
}

function isAttack(attack: Attack): boolean {
  return Array.isArray(attack?.rows) && attack.rows.every((row) => Number.isInteger(row?.mask));
}

/** Lists that `playBoard(board, list, incoming)` takes with no fault, of up to 40 turns by default. */
export function arbitraryActions(board: Board, options: ActionsOptions = {}): Arbitrary<Action[]> {
  must.be("board", board, (given) => Number.isInteger(given?.timeMs), "a board, such as createBoard returns");
  checkOptions("options", options, ["incoming", "maxTurns"]);
  const { incoming = [], maxTurns = 40 } = options;
  must.beList("incoming", incoming);
  for (const attack of incoming) must.be("each of incoming", attack, isAttack, "an attack, such as playBoard sends");
  const origin: Round = { boards: [board, board], incoming: [incoming, []] };
  const source = arbitraryStyle(maxTurns).map(
    ({ seed, carePercent, turns }) => new Improviser(origin, seed, carePercent).takeTurns(turns, [0]).steps,
  );
  function* simpler(steps: Step[]): Generator<Step[]> {
    for (const moves of fewerMoves(steps)) yield stepsOf(origin, moves);
    for (const moves of soonerMoves(steps)) yield stepsOf(origin, moves);
  }
  return new Simplifying(source, simpler).map((steps) =>
    printedAs(actionsOf(steps, 0), () => printActions(actionsOf(steps, 0))),
  );
}
