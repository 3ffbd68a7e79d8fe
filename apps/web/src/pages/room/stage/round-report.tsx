import type { Seat } from "@shadowdrop/engine";
import type { RoomRound } from "@shadowdrop/protocol";
import type { VNode } from "preact";
import { useUrls } from "../../../game/site/site";
import { lazy } from "../../../ui/lazy";
import { t } from "../../../ui/words";

const StoredSummary = lazy(async () => (await import("./stored-summary")).StoredSummary);

/** A finished round's figures and the way to its replay, as soon as the relay has stored that. */
export function RoundReport({ round, front }: { readonly round: RoomRound; readonly front: Seat }): VNode {
  const urls = useUrls();
  return (
    <div class={round.rated ? "round-report rated" : "round-report"}>
      {round.replayStored && (
        <>
          <StoredSummary round={round} front={front} />
          <a href={urls.replay(round.id)} target="_blank" rel="noopener">
            {t("Watch the replay")}
          </a>
        </>
      )}
    </div>
  );
}
