import {
  type Action,
  type ActionKind,
  type Attack,
  type Board,
  cellsOf,
  createBoard,
  packAction,
  playBoard,
  printRow,
  printStack,
  type Rules,
  type Start,
} from "../index";
import { parseRow } from "../picture";
import type { Row } from "../well";

export const EMPTY = "..........";

export function boardWith(queue: string, rows: string[] = [], more: Start & Partial<Rules> = {}): Board {
  const { overflow, arrival, attack, ...start } = more;
  return createBoard({ seed: 1, rules: { overflow, arrival, attack }, start: { queue, rows, ...start } });
}

export function times<Item>(count: number, item: Item): Item[] {
  return Array.from({ length: count }, () => item);
}

/** Reads `left*3 hardDrop@500`. An action with no time comes a millisecond after the one before. */
export function script(text: string, afterMs = -1): Action[] {
  let timeMs = afterMs;
  return (text.match(/\S+/g) ?? []).flatMap((word) => {
    const [, kind, count = "1", at] = /^(\w+)(?:\*(\d+))?(?:@(\d+))?$/.exec(word) ?? [];
    if (at) timeMs = Number(at) - 1;
    return times(Number(count), kind as ActionKind).map((each) => packAction(++timeMs, each));
  });
}

export function attack(...pictures: string[]): Attack {
  return { timeMs: 0, rows: pictures.map((picture) => parseRow(picture) as Row) };
}

/** Plays a script that must be legal. */
export function run(board: Board, text: string, ...incoming: Attack[]): { board: Board; sent: string[][] } {
  const progress = playBoard(board, script(text, board.timeMs), incoming);
  if (progress.fault) throw new Error(`Action ${progress.next} of "${text}": ${progress.fault}`);
  return { board: progress.board, sent: progress.sent.map(({ rows }) => rows.map(printRow)) };
}

export function play(board: Board, text: string, ...incoming: Attack[]): Board {
  return run(board, text, ...incoming).board;
}

/** The stack with the falling piece in lower case, from the highest cell down to the floor. */
export function picture(board: Board): string[] {
  const rows = printStack(board)
    .reverse()
    .map((row) => [...row]);
  for (const [x, y] of board.piece ? cellsOf(board.piece) : []) {
    while (rows.length <= y) rows.push([...EMPTY]);
    rows[y]?.splice(x, 1, board.piece?.kind.toLowerCase() ?? "");
  }
  return rows.map((row) => row.join("")).reverse();
}

/** The row of the falling piece's lowest cell. */
export function altitude({ piece }: Board): number | null {
  return piece && Math.min(...cellsOf(piece).map(([, y]) => y));
}
