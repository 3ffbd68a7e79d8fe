import { setTimeout as delay } from "node:timers/promises";
import type { GameMessage, Move, TbpPosition } from "../tbp/messages";
import type { Adviser } from "../tbp/player";
import type { TbpProgram } from "../tbp/program";

/** A program that has no move yet is asked again after each of these waits: about two seconds in all. */
const RETRIES_MS = [1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024];

/** Holds a question back until `answer` is called, so that all waiting is done while round time stands still. */
export class PatientAdviser implements Adviser {
  private question: ((moves: readonly Move[]) => void) | null = null;

  constructor(
    private readonly program: TbpProgram,
    private readonly thinkMs: number,
  ) {}

  get isBusy(): boolean {
    return this.question !== null;
  }

  start(position: TbpPosition): void {
    this.program.start(position);
  }

  send(message: GameMessage): void {
    this.program.send(message);
  }

  suggest(answered: (moves: readonly Move[]) => void): void {
    this.question = answered;
  }

  /** Resolves to whether the program had a move. */
  async answer(): Promise<boolean> {
    if (this.thinkMs > 0) await delay(this.thinkMs);
    let moves = await this.program.suggestion();
    for (const waitMs of RETRIES_MS) {
      if (moves.length > 0) break;
      await delay(waitMs);
      moves = await this.program.suggestion();
    }
    this.question?.(moves);
    this.question = null;
    return moves.length > 0;
  }
}
