import { useEffect, useState } from "preact/hooks";
import { loadStored } from "../replay-file/load";
import { useUrls } from "../site/site";
import { type Rival, Shadow } from "./shadow";

const RETRY_MS = 3000;

export interface FetchedShadow {
  /** Null until the rival's replay has come. */
  readonly shadow: Shadow | null;
  /** Whether the last fetch failed. Another follows, after twice as long each time. */
  readonly hasFailed: boolean;
}

const NOT_YET: FetchedShadow = { shadow: null, hasFailed: false };

export function useShadow(rival: Rival | null): FetchedShadow {
  const urls = useUrls();
  const [fetched, setFetched] = useState<FetchedShadow & { readonly run: string }>();
  useEffect(() => {
    if (!rival) return;
    let isWanted = true;
    const load = async (retryMs: number): Promise<void> => {
      const loaded = isWanted && (await loadStored(urls.replayFile(rival.run)));
      if (!loaded || !isWanted) return;
      const shadow = "replay" in loaded ? new Shadow(rival, loaded.replay) : null;
      setFetched({ run: rival.run, shadow, hasFailed: !shadow });
      if (!shadow) setTimeout(load, retryMs, retryMs * 2);
    };
    void load(RETRY_MS);
    return () => {
      isWanted = false;
    };
  }, [rival?.run]);
  return fetched && fetched.run === rival?.run ? fetched : NOT_YET;
}
