export {
  ACTION_KINDS,
  type Action,
  type ActionKind,
  actionKind,
  actionTime,
  type InputKind,
  packAction,
} from "./action";
export { OVERTIME_MS, OVERTIME_STEP_MS, overtimeRows } from "./attack";
export { type Attack, type Board, type Clear, type FallingPiece, ghostOf, previewOf } from "./board";
export { ByteReader, ByteWriter, MalformedBytes } from "./bytes";
export { attackOf, dropDistance, fits, gravityMs, levelOf, spawnPosition, spinOf, turn } from "./checked";
export { DIG_ROWS, digStart, greyRowsOf } from "./dig";
export { handicapStart } from "./grey-rows";
export { actionFor, boardAt, lockTick } from "./intention";
export { printRow, printStack } from "./picture";
export { type Cell, cellsOf, PIECE_KINDS, type PieceKind, type Position, type Rotation } from "./piece";
export { ACTION_FAULTS, type ActionFault, type BoardProgress, playBoard } from "./play";
export { RESULT_REASONS, type Result, resultOf } from "./result";
export {
  createRound,
  otherSeat,
  type Pair,
  playRound,
  type Round,
  type RoundProgress,
  type RoundSetup,
  SEATS,
  type Seat,
  withSeat,
} from "./round";
export {
  ARRIVAL_RULES,
  ATTACK_RULES,
  DEFAULT_RULES,
  LOCK_DELAY_MS,
  LOCK_RESETS,
  OVERFLOW_RULES,
  PIECE_LIFETIME_MS,
  ROUND_LIMIT_MS,
  RULES_VERSION,
  type Rules,
  rulesOf,
  VISIBLE_HEIGHT,
  WELL_HEIGHT,
  WELL_WIDTH,
} from "./rules";
export { mulberry32 } from "./sequence";
export { type BoardSetup, createBoard, type Start, setupFault } from "./start";
export type { Spin, Turned } from "./turn";
export { FULL_ROW, type Row, type Stack } from "./well";
