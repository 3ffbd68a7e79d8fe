export { encodeBinary } from "./binary";
export { type Decoded, decodeReplay } from "./decode";
export type { ReplayError, ReplayErrorCode } from "./error";
export {
  MAX_REPLAY_BYTES,
  REPLAY_EXTENSIONS,
  type Replay,
  type ReplayForm,
  type ReplayPlayer,
} from "./replay";
export {
  type AttackMark,
  canResume,
  createPlayback,
  createSeekableReplay,
  type Playback,
  type SeekableReplay,
} from "./seekable-replay";
export { encodeText } from "./text";
export type { StackHeight } from "./track";
export { type PlayerVerdict, type Verdict, verifyBytes } from "./verdict";
export { type Verification, type Verified, verifyReplay } from "./verify";
