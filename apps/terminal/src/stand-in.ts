import { randomInt } from "node:crypto";
import { type BotLevel, createBot } from "@shadowdrop/bot";
import type { Player } from "@shadowdrop/client";
import { LIMITS } from "@shadowdrop/protocol";
import { Failure } from "./failure";
import { TBP_PIECES_PER_SECOND, TbpPlayer } from "./tbp/player";
import { TbpProgram } from "./tbp/program";
import { Trace } from "./tbp/trace";

export interface StandInOptions {
  readonly bot?: BotLevel;
  readonly tbp?: string;
  readonly tbpArguments: readonly string[];
  readonly pace?: number;
  readonly trace?: string;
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

export function fittingName(name: string): string {
  return [...name].slice(0, LIMITS.nameLength).join("");
}

/** Null if a person is to play. */
export async function startStandIn({ bot, tbp, tbpArguments, pace, trace }: StandInOptions): Promise<StandIn | null> {
  if (bot !== undefined) {
    return {
      name: `Terminal bot, level ${bot}`,
      playerForRound: () => createBot({ level: bot, seed: randomInt(2 ** 32), piecesPerSecond: pace }),
    };
  }
  if (tbp === undefined) return null;
  if (tbp === "") throw new Failure("--tbp needs the name of a program.");
  const program = new TbpProgram(tbp, tbpArguments, {
    trace: trace === undefined ? undefined : new Trace(trace).of("1"),
    hint: "Its own arguments go after --",
  });
  return {
    name: fittingName(await program.greet()),
    playerForRound: () => new TbpPlayer(program, pace ?? TBP_PIECES_PER_SECOND),
    failed: program.failed,
    roundOver: () => program.stop(),
    close: () => program.close(),
  };
}
