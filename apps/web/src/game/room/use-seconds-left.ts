import { useState } from "preact/hooks";
import { useFrames } from "../../ui/use-frames";
import type { SessionProps } from "./use-session";

/** Whole seconds to a relay time. Null without one, and while cut off, since an outage moves every deadline. */
export function useSecondsLeft({ session, view }: SessionProps, deadline: number | null): number | null {
  const isCounting = deadline !== null && view.connection === "live";
  const [shown, setShown] = useState<{ readonly deadline: number; readonly seconds: number } | null>(null);
  useFrames((now) => {
    const seconds = Math.max(0, Math.ceil(((deadline ?? 0) - session.relayTimeAt(now)) / 1000));
    if (deadline !== null && (shown?.seconds !== seconds || shown.deadline !== deadline))
      setShown({ deadline, seconds });
  }, isCounting);
  return isCounting && shown?.deadline === deadline ? shown.seconds : null;
}
