import { useEffect, useState } from "preact/hooks";
import { callApi } from "../../../game/site/api";
import { useUrls } from "../../../game/site/site";
import { t } from "../../../ui/words";

const REFRESH_MS = 4000;

interface Outlook {
  readonly online: number;
  readonly rating: number | null;
}

/** What the server last said of the guest's chances of a match. Null until it has. */
export function useOutlook(isWanted: boolean): Outlook | null {
  const url = useUrls().api("quick-match");
  const [outlook, setOutlook] = useState<Outlook | null>(null);
  useEffect(() => {
    if (!isWanted) return;
    const refresh = (): void => void callApi<Outlook>(url).then(setOutlook, () => undefined);
    const timer = setInterval(() => document.hidden || refresh(), REFRESH_MS);
    refresh();
    return () => clearInterval(timer);
  }, [url, isWanted]);
  return outlook;
}

export function onlineLine(outlook: Outlook | null): string {
  if (!outlook) return "";
  // The count may be from just before the guest connected.
  return t("{online, plural, =1 {# person online: you.} other {# people online.}}", {
    online: Math.max(1, outlook.online),
  });
}
