import * as must from "@shadowdrop/checks";

/** Rounds up, so that 00:00 shows only once the time is out. */
export function shownSeconds(ms: number): number {
  return Math.max(0, Math.ceil(ms / 1000));
}

/** Such as `49:58`. Hours appear only when there are any: `01:01:00`. */
export function formatCountdown(ms: number): string {
  must.beFinite("ms", ms);
  const seconds = shownSeconds(ms);
  const fields = [Math.floor(seconds / 60) % 60, seconds % 60];
  if (seconds >= 3600) fields.unshift(Math.floor(seconds / 3600));
  return fields.map((field) => String(field).padStart(2, "0")).join(":");
}
