import { type CountdownDisplay, localTime, remainingAt } from "@shadowdrop/clock";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { expectSounds, playCue } from "../../game/sound/sound";
import { useMoment } from "../../ui/use-moment";
import { t } from "../../ui/words";

/** As long as the banner takes to cross. */
const BANNER_MS = 5000;

/** A banner and a chime as the clock runs out. A zero that the page was loaded with is old news. */
export function TimeCall({ clock }: { readonly clock: CountdownDisplay | null }): VNode {
  const [isCalling, call] = useMoment(BANNER_MS);
  // Kept, because a slow screen may hear that the clock runs only when it has run out.
  const isOwed = useRef(false);
  useEffect(expectSounds, []);
  useEffect(() => {
    const leftMs = clock ? remainingAt(clock, localTime(performance.now())) : 0;
    isOwed.current = clock !== null && (isOwed.current || leftMs > 0);
    if (!isOwed.current || !clock?.running) return;
    const timer = setTimeout(() => {
      isOwed.current = false;
      call();
      playCue("chime");
    }, leftMs);
    return () => clearTimeout(timer);
  }, [clock]);
  return (
    <div role="alert">
      {isCalling && (
        <div class="time-banner">
          <p>{t("Time on the Round!")}</p>
        </div>
      )}
    </div>
  );
}
