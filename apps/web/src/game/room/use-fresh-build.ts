import type { RoomView } from "@shadowdrop/client";
import { useEffect, useState } from "preact/hooks";
import { useSite } from "../site/site";

const KEY = "shadowdrop:reloaded";
const CHECK_MS = 1000;

/** Whether a reload would cost the guest something: text that they typed, a dialog, or a practice game. */
function isBusy(): boolean {
  const fields = [...document.querySelectorAll<HTMLInputElement>("input:read-write")];
  return fields.some((field) => field.value) || document.querySelector("dialog[open],.warm-up") !== null;
}

/** A reload that did not help is not tried again. Nor is one that cannot be noted. */
function reloadOnce(reason: string): void {
  try {
    const tried = sessionStorage.getItem(KEY) ?? "";
    if (tried.includes(reason)) return;
    sessionStorage.setItem(KEY, tried + reason);
    location.reload();
  } catch {
    // Storage is blocked. The page works on as it is.
  }
}

/**
 * Reloads while `idle` if the server has another build, or a part of this one could not be fetched. A page that the
 * relay no longer understands has nothing to wait for.
 */
export function useFreshBuildWhile(
  idle: boolean,
  { build, connection, refusal }: Pick<RoomView, "build" | "connection" | "refusal">,
): void {
  const own = useSite().build;
  const [chunkGone, setChunkGone] = useState(false);
  useEffect(() => {
    const note = (): void => setChunkGone(true);
    addEventListener("vite:preloadError", note);
    return () => removeEventListener("vite:preloadError", note);
  }, []);

  const isTurnedAway = refusal?.code === "versionMismatch";
  const due = isTurnedAway || (connection === "live" && idle && (chunkGone || build !== own));
  useEffect(() => {
    if (!due) return;
    const timer = setInterval(() => isBusy() || reloadOnce(`[${own} ${build}]`), CHECK_MS);
    return () => clearInterval(timer);
  }, [due, build]);
}

/** Between rounds. */
export function useFreshBuild(view: RoomView): void {
  const { phase, room, seat } = view;
  // A player who is ready may be in a round by the time the page is back.
  const idle = (phase === "waiting" || phase === "ended") && !(seat !== null && room?.seats[seat]?.ready);
  useFreshBuildWhile(idle, view);
}
