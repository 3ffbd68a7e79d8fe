import { placementsOf } from "@shadowdrop/bot";
import { type Board, createBoard, digStart, greyRowsOf, packAction, playBoard } from "@shadowdrop/engine";

/** How many lines of play are followed at once. */
const BEAM = 6;

/** Lower is better: a low, even stack with few holes, and nothing over the top grey row's gap. */
function clutterOf(board: Board): number {
  const { rows } = board;
  const grey = greyRowsOf(board);
  const heights = Array.from({ length: 10 }, (_, x) => rows.findLastIndex((row) => row & (1 << x)) + 1);
  return heights.reduce((sum, height, x) => {
    const holes = rows.slice(Math.max(0, grey - 1), height).filter((row) => !(row & (1 << x))).length;
    const cover = holes > 0 ? 6 * holes + height - grey : 0;
    return sum + height + 2 * cover + Math.abs(height - (heights[x - 1] ?? height));
  }, 20 * grey);
}

/** The inputs of a Dig, for any seed. Unlike a bot's they only turn, shift and drop, so their pace does not matter. */
export function digInputs(seed: number): string[] {
  let lines = [{ board: createBoard({ seed, start: digStart(seed) }), inputs: [], clutter: 0 }];
  while (lines.length > 0) {
    const next = lines.flatMap((line) =>
      placementsOf(line.board).flatMap((placement) => {
        const { inputs } = placement;
        if (inputs.some((kind) => /down/i.test(kind))) return [];
        const actions = inputs.map((kind, index) => packAction(line.board.timeMs + 1 + index, kind));
        const { board } = playBoard(line.board, actions);
        return board.rows.length < 17 ? { board, inputs: [...line.inputs, ...inputs], clutter: clutterOf(board) } : [];
      }),
    );
    const finished = next.find(({ board }) => greyRowsOf(board) === 0);
    if (finished) return finished.inputs;
    lines = next.sort((a, b) => a.clutter - b.clutter).slice(0, BEAM);
  }
  throw new Error(`Found no way to dig out seed ${seed}`);
}
