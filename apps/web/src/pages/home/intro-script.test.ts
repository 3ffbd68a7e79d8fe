import { printStack } from "@shadowdrop/engine";
import { expect, it } from "vitest";
import { INTRO_MS, INTRO_STEPS, introBoardsAt } from "./intro-script";

const [shadow, attack, answer] = INTRO_STEPS.map(({ stillMs }) => introBoardsAt(stillMs));

it("first shows the same piece in both wells, and nothing sent", () => {
  expect(shadow.map((board) => [board.piece.kind, board.pieces, board.rowsSent])).toEqual([
    ["T", 2, 0],
    ["T", 2, 0],
  ]);
});

it("then lifts their well by two rows with a gap the shape of the T", () => {
  expect(printStack(attack[1]).slice(-2)).toEqual(["LLLS...ZOO", "LOOSS.ZZOO"]);
  expect(attack.map((board) => board.rowsRisen)).toEqual([0, 2]);
});

it("then lifts yours by their quad, and ends with both alive", () => {
  expect(answer.map((board) => board.rowsRisen)).toEqual([4, 2]);
  expect(introBoardsAt(INTRO_MS).map((board) => board.toppedOutAt)).toEqual([null, null]);
});

it("keeps each attack within the step that tells of it", () => {
  const sentAt = ({ fromMs }) => introBoardsAt(fromMs).map((board) => board.rowsSent);
  expect(INTRO_STEPS.map(sentAt)).toEqual([
    [0, 0],
    [0, 0],
    [2, 0],
  ]);
});
