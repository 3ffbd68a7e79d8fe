import { createSeekableReplay, type Replay } from "@shadowdrop/replay";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Loaded } from "../replay-file/load";
import { Viewer } from "./viewer";

/** Gives the viewer an entry in the history, so that the browser's Back closes it and does not leave the page. */
function closeOnBack(close: () => void): () => void {
  let wentBack = false;
  const onBack = (): void => {
    wentBack = true;
    close();
  };
  history.pushState(history.state, "");
  addEventListener("popstate", onBack);
  return () => {
    removeEventListener("popstate", onBack);
    if (!wentBack) history.back();
  };
}

/** Watches a replay that never left the browser. Show the viewer in place of the game for as long as there is one. */
export function useOwnReplay(): [viewer: VNode | null, watch: (replay: Replay) => void] {
  const [watched, setWatched] = useState<Loaded | null>(null);
  const close = (): void => setWatched(null);
  useLayoutEffect(() => (watched ? closeOnBack(close) : undefined), [watched]);
  return [
    watched && <Viewer {...watched} onClose={close} />,
    (replay) => setWatched({ replay, seekable: createSeekableReplay(replay) }),
  ];
}
