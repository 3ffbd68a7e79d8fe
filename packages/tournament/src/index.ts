export { type Bracket, type BracketMatch, type BracketWinners, bracket, type Placing } from "./bracket";
export { type BracketChange, withWinner } from "./bracket-change";
export { decideTournament, dueForTournament, signatureOf } from "./event/decide";
export {
  publicEntry,
  publicTournament,
  type TournamentEntry,
  type TournamentEvent,
} from "./event/entry";
export { resultsOf } from "./event/figures";
export { bracketOf } from "./event/knockout";
export type { ToldResult, TournamentLogLine, TournamentNews } from "./event/log";
export type { TablePlace } from "./event/place";
export {
  nextPhase,
  nextStageAt,
  obstacleToPairing,
  pairedEvent,
  plannedStages,
  type SwissJob,
  seededField,
  swissJobOf,
  takesEntries,
} from "./event/plan";
export {
  clockOf,
  entrantOf,
  entryOf,
  extraTimeWith,
  isIn,
  isOpen,
  isOrganiser,
  type PlacedTable,
  stageInPlay,
  tableAt,
  tablesOf,
  tablesToChoose,
} from "./event/queries";
export { standingsOf, type TournamentStanding } from "./event/ranking";
export { reduceTournament } from "./event/reducer";
export type { TournamentRefusal, TournamentRefusalCode } from "./event/refusal";
export type {
  Correction,
  TournamentAsking,
  TournamentDecision,
  TournamentDice,
  TournamentRequest,
} from "./event/request";
export {
  CUTS,
  createTournament,
  DEFAULT_TOURNAMENT_SETTINGS,
  type Draft,
  type Entrant,
  FORMATS,
  type NewTournament,
  type Organiser,
  type Outcome,
  type Pairing,
  type Phase,
  SEEDINGS,
  type Stage,
  type Table,
  TOURNAMENT_LIMITS,
  type TournamentSettings,
  type TournamentState,
} from "./event/state";
export { hearResult } from "./event/subjects/results";
export type { BracketFormat, BracketSide, MatchLayout, MatchSource } from "./layout";
export { MAX_PLAYERS, type Pair } from "./players";
export type { MatchResult } from "./result";
export { MAX_ROUND_ROBIN_PLAYERS, roundRobin, roundRobinStandings } from "./round-robin";
export { shuffled } from "./shuffle";
export { type Standing, standings } from "./standings";
export { pairSwiss, suggestedSwissStages } from "./swiss";
