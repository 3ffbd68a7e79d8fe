import type { ComponentChild } from "preact";
import { compiled, locale } from "./speaker";

export { locale };

/**
 * A message with markup among its values. `message` is its English, in ICU MessageFormat, and its key in every
 * catalogue, so it must be a literal. A value that is a number is printed as the reader would write it.
 */
export function rich(message: string, values?: Readonly<Record<string, ComponentChild>>): ComponentChild[] {
  return compiled(message)(values)
    .flat(Number.POSITIVE_INFINITY)
    .map((part) => (typeof part === "number" ? numeral(part) : (part as ComponentChild)));
}

/** Likewise, as plain text. */
export function t(message: string, values?: Readonly<Record<string, string | number>>): string {
  return rich(message, values).join("");
}

/** Making a format takes a hundred times as long as using it, and a score is printed at every lock. */
const formats: Record<string, Intl.NumberFormat> = {};

/** A number as the reader would write it, with exactly that many decimals if they are given. */
export function numeral(value: number, decimals?: number): string {
  const key = locale() + decimals;
  formats[key] ??= new Intl.NumberFormat(locale(), {
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
  });
  return formats[key].format(value);
}
