export { type Bracket, type BracketMatch, type BracketWinners, bracket, type Placing } from "./bracket";
export { type BracketChange, withWinner } from "./bracket-change";
export type { BracketFormat, BracketSide, MatchLayout, MatchSource } from "./layout";
export { MAX_PLAYERS, type Pair } from "./players";
export type { MatchResult } from "./result";
export { MAX_ROUND_ROBIN_PLAYERS, roundRobin, roundRobinStandings } from "./round-robin";
export { shuffled } from "./shuffle";
export { type Standing, standings } from "./standings";
export { pairSwiss, suggestedSwissStages } from "./swiss";
