/** `1:05`, or with `decimals` of 2, `1:05.43`. */
export function printDuration(ms: number, decimals = 0): string {
  const seconds = Math.floor(ms / 1000);
  const fraction = decimals ? `.${`${Math.floor(ms % 1000)}`.padStart(3, "0").slice(0, decimals)}` : "";
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}${fraction}`;
}

export function printRate(count: number, ms: number): string {
  return (ms > 0 ? (count * 1000) / ms : 0).toFixed(2);
}
