import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useUrls } from "../../../game/site/site";
import { goTo } from "../../../game/site/tab-guest";
import { t } from "../../../ui/words";
import { useRoom } from "../access/room-context";

const RETURN_AFTER_SECONDS = 8;

/** From a table that is over to its tournament. A player is taken there, since that page calls them to the next stage. */
export function WayBack({ tournament }: { readonly tournament: string }): VNode {
  const { seat, connection } = useRoom().view;
  const url = useUrls().tournament(tournament);
  const [isStaying, setStaying] = useState(false);
  const [seconds, setSeconds] = useState(RETURN_AFTER_SECONDS);
  // Offline, there is no page to go to.
  const isLeaving = seat !== null && !isStaying && connection === "live";
  useEffect(() => {
    if (!isLeaving) return;
    // By the time, not by counting: a hidden tab may get one timer a minute.
    const leavesAt = performance.now() + RETURN_AFTER_SECONDS * 1000;
    const timer = setInterval(() => {
      const left = Math.max(0, Math.round((leavesAt - performance.now()) / 1000));
      setSeconds(left);
      if (left > 0) return;
      clearInterval(timer);
      // Or Back would lead here, and from here forward again.
      goTo(url, { replace: true });
    }, 1000);
    return () => clearInterval(timer);
  }, [isLeaving, url]);

  return (
    <>
      <a class="button primary" href={url}>
        {t("Back to the tournament")}
      </a>
      {isLeaving ? (
        <p class="waiting-line way-back">
          {t("Going back in {seconds} s", { seconds })}
          <button type="button" class="button quiet small" onClick={() => setStaying(true)}>
            {t("Stay here")}
          </button>
        </p>
      ) : (
        <p class="waiting-line">{t("For the standings, and the tables still playing.")}</p>
      )}
    </>
  );
}
