// Import these as `must`. The web app's pages are built without any call by that name, so a check costs a player no
// bytes, and nothing may depend on one to turn away what a player or a socket sends.

const LONGEST_SHOWN = 100;

/** Text is quoted, so that "1" and 1 differ. */
function show(value: unknown): string {
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return "a function";
  if (typeof value !== "string" && typeof value !== "object") return String(value);
  try {
    const text = JSON.stringify(value);
    if (text === "{}") return Object.prototype.toString.call(value);
    return text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text;
  } catch {
    return "an object that JSON cannot hold";
  }
}

function refuse(name: string, value: unknown, expected: string): never {
  throw new RangeError(`${name} must be ${expected}, not ${show(value)}`);
}

function range(least: number, most: number): string {
  if (most < Number.POSITIVE_INFINITY) return ` from ${least} to ${most}`;
  return least > Number.NEGATIVE_INFINITY ? `, ${least} or more` : "";
}

/** For what the other checks do not cover. `expected` follows "must be". */
export function be<Value>(name: string, value: Value, test: (value: Value) => boolean, expected: string): void {
  if (!test(value)) refuse(name, value, expected);
}

/** Infinity passes, as a time that means "for ever". */
export function beNumber(name: string, value: number): void {
  if (typeof value !== "number" || Number.isNaN(value)) refuse(name, value, "a number");
}

export function beFinite(name: string, value: number, least = -Infinity, most = Infinity): void {
  if (!(Number.isFinite(value) && value >= least && value <= most)) {
    refuse(name, value, `a finite number${range(least, most)}`);
  }
}

export function beWhole(name: string, value: number, least = -Infinity, most = Infinity): void {
  if (!(Number.isInteger(value) && value >= least && value <= most)) {
    refuse(name, value, `a whole number${range(least, most)}`);
  }
}

export function beOneOf<Value>(name: string, value: Value, options: readonly Value[]): void {
  if (!options.includes(value)) refuse(name, value, `one of ${options.map(show).join(", ")}`);
}

export function beSeat(name: string, value: number): void {
  if (value !== 0 && value !== 1) refuse(name, value, "0 or 1");
}

export function beText(name: string, value: string): void {
  if (typeof value !== "string") refuse(name, value, "a string");
}

/** An array, typed or not. */
export function beList(name: string, value: ArrayLike<unknown>): void {
  if (typeof value !== "object" || typeof value?.length !== "number") refuse(name, value, "an array");
}

/** For options, where anything else would be read as an object that sets none. */
export function beObject(name: string, value: object): void {
  if (typeof value !== "object" || value === null || Array.isArray(value)) refuse(name, value, "an object");
}

export function beBoolean(name: string, value: boolean): void {
  if (typeof value !== "boolean") refuse(name, value, "true or false");
}

export function beFunction(name: string, value: unknown): void {
  if (typeof value !== "function") refuse(name, value, "a function");
}

/** For settings, where a misspelt name would otherwise leave the default in force. */
export function haveOnly(name: string, value: object, keys: readonly string[]): void {
  beObject(name, value);
  for (const key of Object.keys(value)) beOneOf(`each key of ${name}`, key, keys);
}
