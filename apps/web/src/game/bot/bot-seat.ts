import { advanceBot, type Bot, type BotLevel, createBot } from "@shadowdrop/bot";
import { type Action, createRound, playRound, type Round, type Rules, resultOf } from "@shadowdrop/engine";

/** The bot is asked at this fixed step of round time, so its pace does not depend on the player's frame rate. */
const STEP_MS = 8;

export interface BotSetup {
  readonly seed: number;
  readonly level: BotLevel;
  readonly rules?: Rules;
}

/** One seat's new actions, and the round time up to which there are no more. */
export interface Turn {
  readonly actions: readonly Action[];
  readonly roundMs: number;
}

/** Seat 1, with a copy of the round of its own. The two copies agree because the seats' actions commute. */
export class BotSeat {
  private readonly bot: Bot;
  private round: Round;
  private roundMs = 0;

  constructor({ seed, level, rules }: BotSetup) {
    this.bot = createBot({ level, seed: ~seed });
    this.round = createRound({ seed, rules });
  }

  answer(player: Turn): Turn {
    if (player.actions.length > 0) this.round = playRound(this.round, 0, player.actions).round;
    const actions: Action[] = [];
    while (this.roundMs + STEP_MS <= player.roundMs && !resultOf(this.round)) {
      this.roundMs += STEP_MS;
      const progress = advanceBot(this.bot, this.round, 1, this.roundMs);
      this.round = progress.round;
      actions.push(...progress.actions);
    }
    return { actions, roundMs: this.roundMs };
  }
}
