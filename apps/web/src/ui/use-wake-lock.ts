import { useEffect } from "preact/hooks";

/** Keeps the screen on while `wanted`, where the browser allows it. Over plain http it does not. */
export function useWakeLock(wanted: boolean): void {
  useEffect(() => {
    if (!wanted || !("wakeLock" in navigator)) return;
    let lock: Promise<WakeLockSentinel | null> | undefined;
    // Hiding the page releases the lock, so it is asked for again on return.
    const request = (): void => {
      if (!document.hidden) lock = navigator.wakeLock.request("screen").catch(() => null);
    };
    request();
    document.addEventListener("visibilitychange", request);
    return () => {
      document.removeEventListener("visibilitychange", request);
      void lock?.then((sentinel) => sentinel?.release());
    };
  }, [wanted]);
}
