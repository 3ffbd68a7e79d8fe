export {
  applyCommand,
  type Countdown,
  type CountdownCommand,
  endsAt,
  MAX_COUNTDOWN_MS,
  remainingAt,
} from "./countdown";
export { withPlainDigits } from "./digits";
export { type CountdownDisplay, nextSecondAt, reanchor, showCountdown } from "./display";
export { type DurationError, type ParsedDuration, parseDuration } from "./duration";
export { formatCountdown } from "./format";
export { addSample, type OffsetEstimate, type OffsetSample, toLocalTime, toRelayTime } from "./offset";
export { type LocalTime, localTime, type RelayTime, relayTime } from "./time";
export { followEstimate, type Timeline, timelineAt } from "./timeline";
