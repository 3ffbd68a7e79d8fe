import type { Result } from "@shadowdrop/engine";
import type { RunMode } from "@shadowdrop/protocol";

/** What a link's preview says of a stored round or solo run. */
export type ReplayHeading =
  | { readonly players: readonly { readonly name: string }[]; readonly result: Result; readonly durationMs: number }
  | { readonly name: string; readonly mode: RunMode; readonly mark: number };
