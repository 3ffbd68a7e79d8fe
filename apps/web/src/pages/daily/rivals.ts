import type { ChallengeBoard, ChallengeEntry } from "@shadowdrop/protocol";
import type { Rival } from "../../game/runs/shadow";
import { t } from "../../ui/words";

/** Whose run is the shadow. A player is picked by their id, so that their next best takes the last one's place. */
export type ShadowChoice = "next" | "own" | "none" | { readonly player: string };

/** The leader, who has no better time to chase, races their own. */
export function entryFor(choice: ShadowChoice, { entries, own }: ChallengeBoard): ChallengeEntry | null {
  if (choice === "none") return null;
  const next = own.above ?? own.entry;
  if (choice === "next") return next;
  if (choice === "own") return own.entry ?? next;
  return [...entries, own.above, own.entry].find((entry) => entry?.player === choice.player) ?? next;
}

export function rivalFor(choice: ShadowChoice, table: ChallengeBoard): Rival | null {
  const entry = entryFor(choice, table);
  const isOwn = entry?.player === table.own.entry?.player;
  return entry && { name: isOwn ? t("in place of a name|your best") : entry.name, mark: entry.timeMs, run: entry.run };
}
