export { type Bot, type BotOptions, createBot } from "./bot";
export { BOT_LEVELS, type BotLevel, isBotLevel } from "./level";
export { type Placement, type PlacementOptions, placementsOf, type Timing } from "./placement";
export type { Mistake, ReviewedPlacement } from "./review/mistake";
export type { PlayerReview } from "./review/report-card";
export { type Evaluation, type Review, type ReviewedReplay, reviewReplay } from "./review/review";
export {
  advanceBot,
  type BotProgress,
  type BotRound,
  type BotRoundSetup,
  type BotRoundStep,
  botRoundSteps,
  botSeeds,
  playBotRound,
} from "./round";
