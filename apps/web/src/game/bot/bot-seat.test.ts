import { createBot } from "@shadowdrop/bot";
import { verifyReplay } from "@shadowdrop/replay";
import { expect, it } from "vitest";
import { LocalGame } from "../../game/local/local-game";
import { BotSeat } from "./bot-seat";

it.each([
  [4, 1, 0],
  [1, 4, 1],
])(
  "a level %i player against level %i, whose answers lag, ends in a verified win for seat %i",
  (own, level, winner) => {
    const seat = new BotSeat({ seed: 3, level });
    const player = createBot({ level: own, seed: 1 });
    const answers = [];
    let told = 0;
    const keepUp = (actions, roundMs) => {
      answers.push(seat.answer({ actions: actions.slice(told), roundMs }));
      told = actions.length;
    };
    const game = new LocalGame({ seed: 3, mode: "bot" }, { name: "Bot", keepUp });
    game.resume(0);
    for (let nowMs = 0; game.phase.getState() !== "over"; nowMs += 16) {
      for (const answer of answers.splice(0, answers.length - 3)) game.hear(answer.actions, answer.roundMs);
      game.boardsAt(nowMs);
      for (const kind of player.inputsAt(game.board, null, nowMs)) game.input(kind, nowMs);
    }
    const verified = verifyReplay(game.replay(new Date(0)));
    expect(verified).toMatchObject({ ok: true, result: { winner, reason: "topOut" } });
    expect(verified.boards[1 - winner].rowsReceived).toBeGreaterThan(0);
  },
);
