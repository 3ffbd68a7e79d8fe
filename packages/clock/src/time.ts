import * as must from "@shadowdrop/checks";

declare const clock: unique symbol;

/** Milliseconds on the relay's clock. */
export type RelayTime = number & { readonly [clock]: "relay" };

/** Milliseconds on this device's monotonic clock. A plain number, such as `performance.now()`, is taken to be one. */
export type LocalTime = number & { readonly [clock]?: "local" };

/** Only marks the number, so that the compiler keeps the two clocks apart. `toRelayTime` converts. */
export function relayTime(ms: number): RelayTime {
  must.beNumber("ms", ms);
  return ms as RelayTime;
}

/** Only marks the number, so that the compiler keeps the two clocks apart. `toLocalTime` converts. */
export function localTime(ms: number): LocalTime {
  must.beNumber("ms", ms);
  return ms as LocalTime;
}
