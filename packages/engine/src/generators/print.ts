import {
  type Action,
  actionKind,
  actionTime,
  type Board,
  cellsOf,
  createBoard,
  DEFAULT_RULES,
  previewOf,
  printStack,
  type Rules,
  SEATS,
  type Seat,
  type Start,
} from "@shadowdrop/engine";
import fc from "fast-check";
import type { PlayedRound, Step } from "./played-round";

/** Tells fast-check how to print a value, in a way that neither JSON nor a test of equality sees. */
export function printedAs<Value extends object>(value: Value, print: () => string): Value {
  return Object.defineProperty(value, fc.toStringMethod, { value: print });
}

/** Such as `left@120 hardDrop@300`. */
export function printActions(actions: readonly Action[]): string {
  return actions.map((action) => `${actionKind(action)}@${actionTime(action)}`).join(" ") || "no actions";
}

/** Equal rows in a run are drawn once, and counted. */
function indented(rows: readonly string[]): string[] {
  return rows.flatMap((row, y) => {
    if (row === rows[y - 1]) return [];
    let count = 1;
    while (rows[y + count] === row) count++;
    return [count > 1 ? `  ${row} × ${count}` : `  ${row}`];
  });
}

function startLines(seat: Seat, { rows = [], waiting = [], ...figures }: Start = {}): string[] {
  const facts = Object.entries(figures).flatMap(([name, value]) => (value ? [`${name} ${value}`] : []));
  if (rows.length > 0) facts.push("rows");
  return [
    ...(facts.length > 0 ? [`seat ${seat} starts with ${facts.join(", ")}`, ...indented(rows)] : []),
    ...(waiting.length > 0 ? [`seat ${seat} has waiting`, ...indented(waiting)] : []),
  ];
}

/** A line for each run of one seat's actions. */
function stepLines(steps: readonly Step[]): string[] {
  const runs: { seat: Seat; actions: Action[] }[] = [];
  for (const { seat, action } of steps) {
    if (runs.at(-1)?.seat !== seat) runs.push({ seat, actions: [] });
    runs.at(-1)?.actions.push(action);
  }
  return runs.map(({ seat, actions }) => `seat ${seat} plays ${printActions(actions)}`);
}

/** All that is needed to play it again, less what is at its default. */
export function printRound({ setup, steps }: PlayedRound): string {
  const rules = Object.entries(setup.rules ?? {}).filter(
    ([name, value]) => value !== DEFAULT_RULES[name as keyof Rules],
  );
  const unqueued = createBoard({ seed: setup.seed });
  const bag = [unqueued.piece?.kind, ...previewOf(unqueued, 6)].join("");
  const heading = [`seed ${setup.seed} (${bag}…)`, ...rules.map((rule) => rule.join(" "))].join(", ");
  const starts = SEATS.flatMap((seat) => startLines(seat, setup.starts?.[seat]));
  return ["", heading, ...starts, ...stepLines(steps), ""].join("\n");
}

/** The round that made seat 0's board, and what it came to. */
export function printBoard(board: Board, played: PlayedRound): string {
  const { piece, toppedOutAt } = board;
  const state = piece ? `has ${piece.kind} at ${cellsOf(piece).join(" ")}` : `topped out at ${toppedOutAt}`;
  const rows = indented(printStack(board));
  return [`${printRound(played)}the board is seat 0's, which ${state}`, ...rows, ""].join("\n");
}
