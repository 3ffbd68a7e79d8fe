import type { Result, Rules, Start } from "@shadowdrop/engine";

/** One file of the suite. */
export interface Case {
  /** What it is about, in words that can go in a file's name. */
  readonly name: string;
  readonly text: string;
}

/** A start and its actions, such as `left*3 hardDrop@500`. One with no time comes a millisecond after the last. */
export interface Scripted extends Start {
  readonly play: string;
}

export type Entry = [timeMs: number, kind: string];

function entriesOf(script: string): Entry[] {
  let timeMs = 0;
  return (script.match(/\S+/g) ?? []).flatMap((word) => {
    const [, kind = "", count = "1", at] = /^(\w+)(?:\*(\d+))?(?:@(-?\d+))?$/.exec(word) ?? [];
    if (at) timeMs = Number(at) - 1;
    return Array.from({ length: Number(count) }, (): Entry => [++timeMs, kind]);
  });
}

export function times(count: number, row: string): string[] {
  return Array.from({ length: count }, () => row);
}

export const NAMES = ["Ann", "Ben"] as const;

/** What a case says beside its players. Anything else replaces the replay's field of that name. */
export interface Terms {
  readonly rules?: Partial<Rules> | Record<string, string>;
  readonly result?: Result;
  readonly [field: string]: unknown;
}

/** A replay in the text form. It does not go through `encodeText`, which could not write a faulty one. */
export function scripted(name: string, seats: readonly Scripted[], terms: Terms = {}): Case {
  const players = seats.map(({ play, ...start }, seat) => ({
    name: NAMES[seat] ?? "Cy",
    start,
    actions: entriesOf(play),
  }));
  const text = JSON.stringify({ format: "shadowdrop-replay", version: 1, seed: 1, ...terms, players }, null, 2);
  return { name, text: `${text.replace(/\[\s+(-?\d+),\s+("\w+")\s+\]/g, "[$1, $2]")}\n` };
}
