import type { RoomView } from "@shadowdrop/client";
import { freeSeatOf } from "@shadowdrop/protocol";
import { useEffect } from "preact/hooks";
import { callApi } from "../../game/site/api";
import { useUrls } from "../../game/site/site";
import { goTo } from "../../game/site/tab-guest";

/** Whenever someone who came by quick match finds themselves alone before a round, takes them to anyone else who waits. */
export function useMovingOn({ room, seat, control, connection }: RoomView): void {
  const urls = useUrls();
  const isAlone = room && seat !== null && room.seats[seat]?.quick && freeSeatOf(room) !== null && room.match === null;
  const from = isAlone && control === "here" && connection === "live" ? room.code : null;
  useEffect(() => {
    if (from === null) return;
    callApi<{ code: string }>(urls.api("quick-match"), { from }).then(
      ({ code }) => code === from || goTo(urls.room(code), { replace: true }),
      // They go on waiting here, where the next to ask finds them.
      () => undefined,
    );
  }, [from]);
}
