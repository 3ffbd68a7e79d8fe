import type { Guest, PlayerRecord } from "@shadowdrop/protocol";
import { useEffect, useState } from "preact/hooks";
import { callApi } from "../site/api";
import { useUrls } from "../site/site";
import { tabToken } from "../site/tab-guest";

/** The visitor. A tab without cookies was a stranger to the server's render, and is null until it has asked. */
export function useOwnPlayer(rendered: PlayerRecord | null): PlayerRecord | null {
  const { api } = useUrls();
  const [player, setPlayer] = useState(rendered);
  useEffect(() => {
    if (rendered && !tabToken()) return;
    setPlayer(null);
    callApi<Guest>(api("me"), {})
      .then(({ id }) => callApi<PlayerRecord>(api(`players/${id}`)))
      // The page serves without knowing who reads it.
      .then(setPlayer, () => undefined);
  }, []);
  return player;
}
