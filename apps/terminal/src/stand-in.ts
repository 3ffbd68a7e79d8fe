import { randomInt } from "node:crypto";
import { type BotLevel, createBot } from "@shadowdrop/bot";
import type { Player } from "@shadowdrop/client";
import { TbpPlayer } from "./tbp/player";
import { TbpProgram } from "./tbp/program";

const TBP_PIECES_PER_SECOND = 2;

export interface StandInOptions {
  readonly bot?: BotLevel;
  readonly tbp?: string;
  readonly tbpArguments: readonly string[];
  readonly pace?: number;
}

/** A bot that plays the seat instead of the keyboard. */
export interface StandIn {
  readonly name: string;
  playerForRound(): Player;
  /** Rejects with a Failure if it cannot go on. */
  readonly failed?: Promise<never>;
  roundOver?(): void;
  close?(): Promise<void>;
}

/** Null if a person is to play. */
export async function startStandIn({ bot, tbp, tbpArguments, pace }: StandInOptions): Promise<StandIn | null> {
  if (bot !== undefined) {
    return {
      name: `Terminal bot, level ${bot}`,
      playerForRound: () => createBot({ level: bot, seed: randomInt(2 ** 32), piecesPerSecond: pace }),
    };
  }
  if (tbp === undefined) return null;
  const program = new TbpProgram(tbp, tbpArguments);
  return {
    name: await program.greet(),
    playerForRound: () => new TbpPlayer(program, pace ?? TBP_PIECES_PER_SECOND),
    failed: program.failed,
    roundOver: () => program.stop(),
    close: () => program.close(),
  };
}
