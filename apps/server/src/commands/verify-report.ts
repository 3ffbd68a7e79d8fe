import type { Mistake, PlayerReview, Review, ReviewedPlacement } from "@shadowdrop/bot";
import { type Result, VISIBLE_HEIGHT, WELL_WIDTH } from "@shadowdrop/engine";
import type { PlayerVerdict, Verdict } from "@shadowdrop/replay";
import type { FileError } from "./replay-files";
import { printable } from "./streams";

export type FileVerdict = { readonly file: string; readonly review?: Review } & (
  | Verdict
  | { readonly valid: false; readonly error: FileError }
);

const REASONS: Record<Result["reason"], string> = {
  topOut: "by top-out",
  forfeit: "by forfeit, on the recorder's word",
  resign: "by resignation, on the recorder's word",
  timeLimit: "at the time limit, on the recorder's word",
};

const WELL_COLUMNS = 2 * WELL_WIDTH + 1;

function formatTime(ms: number): string {
  return `${Math.floor(ms / 60_000)}:${((ms % 60_000) / 1000).toFixed(3).padStart(6, "0")}`;
}

function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? "" : "s"}`;
}

function describeOutcome(result: Result | null, players: readonly PlayerVerdict[]): string {
  if (result === null) return players.length === 1 ? "a solo game" : "undecided";
  return `${result.winner === null ? "a draw" : `${players[result.winner]?.name} won`} ${REASONS[result.reason]}`;
}

function describePlayer(player: PlayerVerdict, seat: number): string {
  const facts = [
    count(player.pieces, "piece"),
    count(player.lines, "line"),
    `${count(player.sent.flat().length, "row")} sent`,
    `score ${player.score}`,
  ];
  if (player.toppedOutAt !== null) facts.push(`topped out at ${formatTime(player.toppedOutAt)}`);
  if (player.latenessMs) facts.push(`late for ${(player.latenessMs / 1000).toFixed(1)} s`);
  return `  ${seat + 1}. ${player.name}: ${facts.join(", ")}`;
}

function describePlacement({ kind, cells, usesHold, spin, rowsCleared, holesMade }: ReviewedPlacement): string {
  const columns = cells.map(([x]) => x + 1);
  const [left, right] = [Math.min(...columns), Math.max(...columns)];
  const effects = [
    spin !== "none" && "a spin",
    rowsCleared > 0 && `clears ${count(rowsCleared, "row")}`,
    holesMade > 0 && `makes ${count(holesMade, "hole")}`,
  ];
  const place = left === right ? `column ${left}` : `columns ${left}-${right}`;
  return [`${usesHold ? "hold, then " : ""}${kind} in ${place}`, ...effects.filter(Boolean)].join(", ");
}

function describeMistake({ timeMs, pieceNumber, cost, isFatal, played, better }: Mistake): string[] {
  return [
    `     ${formatTime(timeMs)}, piece ${pieceNumber}, ${isFatal ? "leads to a top-out" : `cost ${cost.toFixed(1)}`}`,
    `       played: ${describePlacement(played)}`,
    `       better: ${describePlacement(better)}`,
  ];
}

function describeFigures(player: PlayerReview, isSolo: boolean): string {
  return [
    `${player.piecesPerSecond.toFixed(2)} pieces a second`,
    `${player.keysPerPiece.toFixed(2)} keys a piece`,
    count(player.wastedKeys, "wasted key"),
    `${count(player.holesMade, "hole")} made`,
    isSolo
      ? `${player.linesPerMinute.toFixed(1)} lines a minute`
      : `${player.rowsSentPerMinute.toFixed(1)} rows sent a minute`,
  ].join(", ");
}

function describeReview(review: Review, players: readonly PlayerVerdict[]): string[] {
  return [
    "  Review. The mistakes are a bot's judgement, in which a new hole costs about 1.",
    ...review.players.flatMap((player, seat) => [
      `  ${seat + 1}. ${players[seat]?.name}: ${describeFigures(player, players.length === 1)}`,
      ...(player.mistakes.length > 0 ? player.mistakes.flatMap(describeMistake) : ["     no mistakes found"]),
    ]),
  ];
}

/** The falling piece is in lower case, and the walls end where the visible well does. */
function drawRow({ rows, piece }: PlayerVerdict, y: number): string {
  const wall = y < VISIBLE_HEIGHT ? "|" : " ";
  const marks = [...(rows[rows.length - 1 - y] ?? ".".repeat(WELL_WIDTH))].map((mark, x) => {
    if (piece?.cells.some((cell) => cell[0] === x && cell[1] === y)) return piece.kind.toLowerCase();
    return mark === "." && y >= VISIBLE_HEIGHT ? " " : mark;
  });
  return `${wall} ${marks.join(" ")} ${wall}`;
}

function drawBoards(players: readonly PlayerVerdict[]): string[] {
  const tops = players.flatMap(({ rows, piece }) => [rows.length, ...(piece?.cells.map(([, y]) => y + 1) ?? [])]);
  const height = Math.max(VISIBLE_HEIGHT, ...tops);
  const across = (draw: (player: PlayerVerdict, seat: number) => string): string =>
    `  ${players.map((player, seat) => draw(player, seat).padEnd(WELL_COLUMNS + 2)).join("   ")}`.trimEnd();
  return [
    ...Array.from({ length: height }, (_, fromTop) => across((player) => drawRow(player, height - 1 - fromTop))),
    across(() => `+${"-".repeat(WELL_COLUMNS)}+`),
    across(({ hold }, seat) => `  player ${seat + 1}${hold ? `, hold ${hold}` : ""}`),
  ];
}

function linesOf(verdict: FileVerdict, withBoards: boolean): string[] {
  if (!verdict.valid) return [`${verdict.file}: NOT VALID: ${verdict.error.message}`];
  const { file, result, players, durationMs, review } = verdict;
  return [
    `${file}: valid, ${formatTime(durationMs)}, ${describeOutcome(result, players)}`,
    ...players.map(describePlayer),
    ...(withBoards ? drawBoards(players) : []),
    ...(review ? describeReview(review, players) : []),
  ];
}

export function verdictLine(verdict: FileVerdict): string {
  return printable(JSON.stringify(verdict));
}

export function describeVerdict(verdict: FileVerdict, withBoards: boolean): string {
  return linesOf(verdict, withBoards).map(printable).join("\n");
}
