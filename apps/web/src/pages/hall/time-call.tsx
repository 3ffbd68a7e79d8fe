import { type CountdownDisplay, localTime, remainingAt } from "@shadowdrop/clock";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { expectSounds, playCue } from "../../game/sound/sound";
import { useMoment } from "../../ui/use-moment";
import { t } from "../../ui/words";

/** As long as the banner takes to cross. */
const BANNER_MS = 5000;

/** A banner and a chime as the clock runs out. A zero that the page was loaded with is old news. */
export function TimeCall({ clock }: { readonly clock: CountdownDisplay | null }): VNode {
  const [isCalling, call] = useMoment(BANNER_MS);
  useEffect(expectSounds, []);
  useEffect(() => {
    const leftMs = clock?.running ? remainingAt(clock, localTime(performance.now())) : 0;
    if (leftMs === 0) return;
    const timer = setTimeout(() => {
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
