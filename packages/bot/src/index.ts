export { type Bot, type BotOptions, createBot } from "./bot";
export { BOT_LEVELS, type BotLevel, isBotLevel } from "./level";
export { type Placement, type PlacementOptions, placementsOf, type Timing } from "./placement";
export { advanceBot, type BotProgress, type BotRound, type BotRoundSetup, playBotRound } from "./round";
