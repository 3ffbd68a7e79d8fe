import type { TournamentView } from "@shadowdrop/client";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { refusalText } from "../../game/refusals/refusal-text";
import { t } from "../../ui/words";

/** A first connection usually takes less, and is not worth a word. */
const CONNECTS_WITHIN_MS = 3000;

function useIsSlow(isConnecting: boolean): boolean {
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    if (!isConnecting) return setSlow(false);
    const timer = setTimeout(() => setSlow(true), CONNECTS_WITHIN_MS);
    return () => clearTimeout(timer);
  }, [isConnecting]);
  return isSlow && isConnecting;
}

/** Says so when the page is not following the tournament. */
export function ConnectionNotice({ view: { connection, refusal } }: { readonly view: TournamentView }): VNode {
  const isSlow = useIsSlow(connection === "connecting");
  const cause =
    refusal?.code === "roomFull"
      ? t("Too many people are following this tournament.")
      : refusal && refusalText(refusal);
  return (
    <div aria-live="polite">
      {(isSlow || connection === "reconnecting") && (
        <p class="notice">
          {cause ?? (isSlow ? t("Not connected.") : t("The connection is lost."))}{" "}
          {t("This page may be out of date. Trying again…")}
        </p>
      )}
      {connection === "closed" && (
        <p class="notice">
          {cause} {t("This page has stopped following the tournament.")}
          <button type="button" class="button small" onClick={() => location.reload()}>
            {t("Reload")}
          </button>
        </p>
      )}
    </div>
  );
}
