export interface Finding {
  readonly name: string;
  readonly value: number;
  readonly unit: string;
  readonly target?: { readonly relation: "at most" | "at least"; readonly bound: number; readonly met: boolean };
}

export interface Options {
  /** Small and short: it shows that a section works, and its figures mean little. */
  readonly quick: boolean;
  /** In place of the number that `relay`, `capacity` and `cluster` are meant for. */
  readonly matches?: number;
}

export type Section = (options: Options) => Promise<Finding[]>;

/** Thrown by a section that needs a program which is not installed. */
export class Skipped extends Error {}

export function figure(name: string, value: number, unit = ""): Finding {
  if (!Number.isFinite(value)) throw new Error(`Nothing was measured for "${name}"`);
  return { name, value, unit };
}

export function atMost(bound: number, finding: Finding): Finding {
  return { ...finding, target: { relation: "at most", bound, met: finding.value <= bound } };
}

export function atLeast(bound: number, finding: Finding): Finding {
  return { ...finding, target: { relation: "at least", bound, met: finding.value >= bound } };
}

export function percentile(samples: readonly number[], share: number): number {
  return Float64Array.from(samples).sort()[Math.ceil(samples.length * share) - 1] ?? Number.NaN;
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

const NUMBERS = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });

export function printFinding({ name, value, unit, target }: Finding): string {
  const verdict = target && `${target.met ? "met" : "MISSED"}: ${target.relation} ${NUMBERS.format(target.bound)}`;
  return `  ${name.padEnd(64)}${NUMBERS.format(value).padStart(11)} ${unit.padEnd(10)}${verdict ?? ""}`.trimEnd();
}
