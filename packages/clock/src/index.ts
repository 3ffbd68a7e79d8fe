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
export { type DurationError, formatCountdown, type ParsedDuration, parseDuration } from "./duration";
export { addSample, type OffsetEstimate, type OffsetSample, toLocalTime, toRelayTime } from "./offset";
export { type LocalTime, localTime, type RelayTime, relayTime } from "./time";
export { followEstimate, type Timeline, timelineAt } from "./timeline";
