import type { Guest } from "@shadowdrop/protocol";
import { hashOf, newToken } from "./tokens";

/** Stands for someone who watches with no token, for one connection. Nobody holds its token, and nothing stores it. */
export function newWatcher(): Guest {
  return { id: hashOf(newToken()), name: "Watcher" };
}
