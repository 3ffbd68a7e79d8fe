export {
  ATTEMPT_ALLOWANCE,
  type Attempt,
  type AttemptResult,
  CHALLENGE_BOARDS,
  CHALLENGE_PERIODS,
  type ChallengeBoard,
  type ChallengeBoardId,
  type ChallengeDay,
  type ChallengeEntry,
  type ChallengeLink,
  type ChallengePeriod,
  type ChallengeQuery,
  type LinkAnswer,
  type LinkAnswerResult,
  type LinkRun,
  type OwnStanding,
  type RunRefusalCode,
} from "./challenges";
export { parseRoomCode, parseTournamentCode, randomRoomCode } from "./code";
export { LIMITS } from "./limits";
export { type LinkSecret, parseLinkSecret, randomLinkSecret } from "./link-code";
export { isFinal, type Refusal, refusal, refusalText } from "./refusal";
export { type AcceptedBatch, acceptBatch, actionId, actionsAfter, type Batch, lastActionId } from "./room/batch";
export { awaitedSeat, forfeitDeadline, nextRoundDeadline, readyDeadline } from "./room/deadlines";
export { decide, dueEvent, type Moment } from "./room/decide";
export type { Entry, LoggedBatch, LoggedEvent, RoomEvent } from "./room/entry";
export {
  contestedMatch,
  freeSeatOf,
  goalOf,
  isGone,
  isOpenEnded,
  liveMatch,
  liveRound,
  memberOf,
  outgoingSeat,
  playerAt,
  seatOf,
  spectatorCount,
} from "./room/queries";
export { reduceRoom } from "./room/reducer";
export type { Asking, Decision, Request } from "./room/request";
export {
  type ClockProposal,
  type Controller,
  createRoomState,
  type Guest,
  type Lateness,
  type LogLine,
  type Match,
  type MatchResult,
  type Member,
  type Occupant,
  type Receipt,
  type RoomRound,
  type RoomSettings,
  type RoomState,
  type Standing,
  type TableClock,
  type Wait,
} from "./room/state";
export { logLineParts } from "./room/subjects/game-log";
export { endingOf } from "./room/subjects/match";
export { matchLengthOf } from "./room/subjects/match-clock";
export { arrival } from "./room/subjects/members";
export { hasReceipt, type Once, staleness } from "./room/subjects/receipts";
export type { Dice } from "./room/subjects/round";
export { clockPowerOf, openProposal } from "./room/subjects/table-clock";
export { createTableRoom, ordering, reseating } from "./room/subjects/table-order";
export { tableReportOf } from "./room/subjects/table-result";
export type { Table, TableOrder, TablePlayer, TableReport, TableResult } from "./room/table";
export { isPaused, isTableOver, type TableWait, tableWaitOf } from "./room/table-deadlines";
export { mayMuteAtTable } from "./room/table-powers";
export {
  compareMarks,
  finishOf,
  isRunFinished,
  RUN_MODES,
  type RunFinish,
  type RunMode,
  runStart,
  SPRINT_LINES,
} from "./run";
export type { StageReports, TournamentMessage } from "./tournament/messages";
export { type TableSummary, type TournamentSummary, tournamentSummaryOf } from "./tournament/summary";
export { parseTournamentRequest, parseTournamentSettings } from "./tournament/validate";
export type { HistoryPage, MatchRecord, RoomHistory, RoomSummary, RoundRecord } from "./wire/api";
export type { Device, DeviceList, LinkPreview } from "./wire/devices";
export {
  decodeEntries,
  decodeRelayMessage,
  encodeClientMessage,
  encodeEntry,
  encodeRelayMessage,
  entriesFrame,
  type Frame,
} from "./wire/frames";
export {
  type ClientMessage,
  type Hello,
  type Pong,
  PROTOCOL_VERSION,
  type RelayMessage,
  type Welcome,
} from "./wire/messages";
export type { PlainBoard, PlainMessage, PlainSeat } from "./wire/plain";
export type {
  ChartPoint,
  Leaderboard,
  PlayerRecord,
  PlayerRound,
  PlayerRoundsPage,
  Profile,
  Rating,
  RatingChange,
  RoundRatings,
  TournamentPlace,
} from "./wire/players";
export {
  addsProgress,
  mergeProgress,
  PROGRESS_LIMITS,
  type Progress,
  SOLO_BESTS,
  type SoloMode,
  type Tally,
} from "./wire/progress";
export { withCleanText } from "./wire/typed-text";
export { decodeClientMessage, type Invalid, parseName } from "./wire/validate";
export type { LogCode, LogValues } from "./wording/log-codes";
export type { TextPart } from "./wording/parts";
export type { RefusalCauses, RefusalCode, RefusalValues } from "./wording/refusal-codes";
