import { botRoundSteps } from "@shadowdrop/bot";
import { createRound } from "@shadowdrop/engine";
import { expect, onTestFinished, test } from "vitest";
import { TbpProgram } from "../tbp/program";
import { TBP_BOT } from "../testing/tbp";
import { PatientAdviser } from "./patient-adviser";
import { ProgramPlayer } from "./program-player";

test("under fast gravity a program still reaches its moves, and gains no pace", async () => {
  const program = new TbpProgram(process.execPath, [TBP_BOT]);
  onTestFinished(() => program.close());
  await program.greet();
  const player = new ProgramPlayer(new PatientAdviser(program, 0), 2);
  const start = createRound({ seed: 1, starts: [{ lines: 120 }, undefined] });
  let pieces = 0;
  for (const { round } of botRoundSteps([player, { inputsAt: () => [] }], start, 5100)) {
    if (player.isThinking) await player.think();
    pieces = round.boards[0].pieces;
  }
  expect([pieces, player.missed]).toEqual([10, []]);
});
