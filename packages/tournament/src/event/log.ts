import type { CountdownCommand } from "@shadowdrop/clock";
import type { TablePlace } from "./place";

type Names = readonly [string, string];

/** A result as a line tells it. */
export interface ToldResult {
  readonly score: readonly [number, number];
  readonly draws: number;
  readonly winner: 0 | 1 | null | "neither";
}

/** What a line says. Names are as they were at the time. */
export type TournamentNews =
  | { readonly code: "missed" | "removed" | "reinstated" | "handedOver"; readonly name: string }
  | { readonly code: "appointed" | "dismissed"; readonly name: string }
  | { readonly code: "configured" | "cutShort" | "finished" | "reopened" }
  | { readonly code: "stageStarted"; readonly stage: number }
  | { readonly code: "swapped"; readonly stage: number; readonly names: Names }
  | { readonly code: "clockChanged"; readonly command: CountdownCommand }
  | ({ readonly code: "extraTime"; readonly names: Names; readonly ms: number } & TablePlace)
  | ({ readonly code: "unseated"; readonly names: Names } & TablePlace)
  | ({
      readonly code: "corrected";
      readonly names: Names;
      readonly before: ToldResult | null;
      readonly after: ToldResult;
    } & TablePlace);

/** A line of the log that all can read. `by` is the organiser's name, or null if nobody asked for it. */
export type TournamentLogLine = TournamentNews & { readonly at: number; readonly by: string | null };
