import { readFileSync } from "node:fs";
import { decodeReplay, type Replay } from "../index";

export const FIXTURES = ["version-1.json", "version-1.sdr"] as const;

export function fixtureBytes(name: (typeof FIXTURES)[number]): Uint8Array {
  return new Uint8Array(readFileSync(new URL(`../../fixtures/${name}`, import.meta.url)));
}

export function replayOf(bytes: Uint8Array): Replay {
  const decoded = decodeReplay(bytes);
  if (!decoded.ok) throw new Error(decoded.error.message);
  return decoded.replay;
}

export function utf8(text: string): Uint8Array {
  return new TextEncoder().encode(text);
}

export const SENDER = { name: "A", start: { rows: ["LLL....JJJ"], queue: "IO" }, actions: [[120, "hardDrop"]] };
export const RECEIVER = { name: "Zoë", start: { queue: "IO" }, actions: [[200, "receive"]] };

/** Tops out at 50 ms. */
export const LOSER = {
  name: "L",
  start: { rows: Array(20).fill("....G....."), queue: "O" },
  actions: [[50, "hardDrop"]],
};

/** A small valid replay in the text form, with some fields replaced. */
export function textWith(fields: object = {}): string {
  return JSON.stringify(
    { format: "shadowdrop-replay", version: 1, seed: 1, players: [SENDER, RECEIVER], ...fields },
    null,
    1,
  );
}
