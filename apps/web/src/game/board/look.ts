import { DEFAULT_LOOK, type Feat, type Look } from "@shadowdrop/painter";
import { useMemo } from "preact/hooks";
import { useMedia } from "../../ui/use-media";
import { t } from "../../ui/words";
import { useSetting } from "../settings/store";

function nameOf({ kind, count }: Feat): string {
  const spin = t("{rows, plural, =0 {T-spin} =1 {T-spin single} =2 {T-spin double} other {T-spin triple}}", {
    rows: count,
  });
  return {
    backToBack: t("Back-to-back"),
    quad: t("four rows at once|quad"),
    spin,
    miniSpin: t("mini {spin}", { spin }),
    combo: t("combo {count}", { count }),
    allClear: t("empty well|all clear"),
    sent: t("rows|{count} sent", { count }),
  }[kind];
}

/** How boards are drawn, by the player's settings. */
export function useLook(): Look {
  const shadowOpacity = useSetting("shadowOpacity") / 100;
  const patterns = useSetting("patterns");
  const systemWish = useMedia("(prefers-reduced-motion: reduce)");
  const still = useSetting("reducedMotion") || systemWish;
  return useMemo(() => ({ ...DEFAULT_LOOK, shadowOpacity, patterns, still, nameOf }), [shadowOpacity, patterns, still]);
}
