import { BotSeat, type BotSetup, type Turn } from "./bot-seat";

/** A turn says which game it is of, since the answer to the last game's may come after the next has begun. */
export type GameTurn = Turn & { readonly seed: number };

let seat: BotSeat | undefined;

addEventListener("message", ({ data }: MessageEvent<BotSetup | GameTurn>) => {
  if ("level" in data) seat = new BotSeat(data);
  else if (seat) postMessage({ ...seat.answer(data), seed: data.seed } satisfies GameTurn);
});
