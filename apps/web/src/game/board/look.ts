import { DEFAULT_LOOK, type Look } from "@shadowdrop/painter";
import { useMemo } from "preact/hooks";
import { useMedia } from "../../ui/use-media";
import { useSetting } from "../settings/store";

/** How boards are drawn, by the player's settings. */
export function useLook(): Look {
  const shadowOpacity = useSetting("shadowOpacity") / 100;
  const patterns = useSetting("patterns");
  const systemWish = useMedia("(prefers-reduced-motion: reduce)");
  const still = useSetting("reducedMotion") || systemWish;
  return useMemo(() => ({ ...DEFAULT_LOOK, shadowOpacity, patterns, still }), [shadowOpacity, patterns, still]);
}
