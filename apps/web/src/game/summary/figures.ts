import { numeral } from "../../ui/words";

/** `1:05`, or with `decimals` of 2, `1:05.43`. */
export function printDuration(ms: number, decimals = 0): string {
  const seconds = Math.floor(ms / 1000);
  const units = 10 ** decimals;
  const fraction = numeral(Math.floor(((ms % 1000) * units) / 1000) / units, decimals).slice(1);
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}${fraction}`;
}

export function printRate(count: number, ms: number): string {
  return numeral(ms > 0 ? (count * 1000) / ms : 0, 2);
}
