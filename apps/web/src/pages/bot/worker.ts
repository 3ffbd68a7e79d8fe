import { BotSeat, type BotSetup, type Turn } from "./bot-seat";

let seat: BotSeat | undefined;

addEventListener("message", ({ data }: MessageEvent<BotSetup | Turn>) => {
  if ("level" in data) seat = new BotSeat(data);
  else postMessage(seat?.answer(data));
});
