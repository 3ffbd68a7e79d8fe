import type { Seat } from "@shadowdrop/engine";
import type { RoomRound } from "@shadowdrop/protocol";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { RatingChanges } from "../../../game/players/room-ratings";
import { type Loading, loadStored } from "../../../game/replay-file/load";
import { useUrls } from "../../../game/site/site";
import { Summary } from "../../../game/summary/summary";

export function StoredSummary({ round, front }: { readonly round: RoomRound; readonly front: Seat }): VNode {
  const url = useUrls().replayFile(round.id);
  const [loading, setLoading] = useState<Loading | null>(null);
  useEffect(() => void loadStored(url).then(setLoading), [url]);
  return (
    <>
      <RatingChanges round={round} front={front} />
      {loading &&
        ("problem" in loading ? <p class="problem">{loading.problem}</p> : <Summary {...loading} front={front} />)}
    </>
  );
}
