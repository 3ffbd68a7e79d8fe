declare const clock: unique symbol;

/** Milliseconds on the relay's clock. */
export type RelayTime = number & { readonly [clock]: "relay" };

/** Milliseconds on this device's monotonic clock, such as `performance.now()`. */
export type LocalTime = number & { readonly [clock]: "local" };

/** Only marks the number, so that the compiler keeps the two clocks apart. `toRelayTime` converts. */
export function relayTime(ms: number): RelayTime {
  return ms as RelayTime;
}

/** Only marks the number, so that the compiler keeps the two clocks apart. `toLocalTime` converts. */
export function localTime(ms: number): LocalTime {
  return ms as LocalTime;
}
