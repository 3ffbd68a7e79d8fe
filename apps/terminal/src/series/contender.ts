import { type Bot, createBot } from "@shadowdrop/bot";
import { TBP_PIECES_PER_SECOND } from "../tbp/player";
import { TbpProgram } from "../tbp/program";
import type { Tracer } from "../tbp/trace";
import { PatientAdviser } from "./patient-adviser";
import type { PlayerArgument } from "./player-argument";
import { ProgramPlayer } from "./program-player";

export interface ContenderOptions {
  readonly pace?: number;
  readonly thinkMs: number;
  readonly answerWithinMs?: number;
  readonly trace?: Tracer;
}

/** One side of a series. */
export interface Contender {
  /** Resolves to its name once it can play. */
  greet(): Promise<string>;
  playerFor(botSeed: number): Bot;
  roundOver?(): void;
  close?(): Promise<void>;
}

export function startContender(argument: PlayerArgument, options: ContenderOptions): Contender {
  const { pace, thinkMs, answerWithinMs, trace } = options;
  if ("level" in argument) {
    const { level } = argument;
    return {
      greet: async () => `Level ${level}`,
      playerFor: (seed) => createBot({ level, seed, piecesPerSecond: pace }),
    };
  }
  const [command, ...commandArguments] = argument.command;
  const hint = "A player is a level, or a command such as ./bot or \"node 'my bot.mjs'\"";
  const program = new TbpProgram(command, commandArguments, { answerWithinMs, trace, hint });
  return {
    greet: async () => (await program.greet()).trim() || command,
    playerFor: () => new ProgramPlayer(new PatientAdviser(program, thinkMs), pace ?? TBP_PIECES_PER_SECOND),
    roundOver: () => program.stop(),
    close: () => program.close(),
  };
}
