import type { Seat } from "@shadowdrop/engine";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Loading, loadStored } from "../../../game/replay-file/load";
import { useUrls } from "../../../game/site/site";
import { Summary } from "../../../game/summary/summary";

export function StoredSummary({ id, front }: { readonly id: string; readonly front: Seat }): VNode | null {
  const url = useUrls().replayFile(id);
  const [loading, setLoading] = useState<Loading | null>(null);
  useEffect(() => void loadStored(url).then(setLoading), [url]);
  if (!loading) return null;
  return "problem" in loading ? <p class="problem">{loading.problem}</p> : <Summary {...loading} front={front} />;
}
