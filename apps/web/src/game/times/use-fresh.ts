import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { callApi } from "../site/api";
import { tabToken } from "../site/tab-guest";

const REFRESH_MS = 20_000;

/**
 * What the server rendered, kept up from `url` for as long as it is `watched` and in view, and whenever `refresh` is
 * called. A failed request leaves what there was.
 */
export function useFresh<Value>(rendered: Value, url: string, watched: boolean): [value: Value, refresh: () => void] {
  const [value, setValue] = useState(rendered);
  const counts = useRef({ asked: 0, shown: 0 }).current;
  const refresh = (): void => {
    const number = ++counts.asked;
    const show = (answer: Value): void => {
      if (number < counts.shown) return;
      counts.shown = number;
      setValue(answer);
    };
    if (navigator.onLine) callApi<Value>(url).then(show, () => undefined);
  };
  const hasOpened = useRef(false);
  useLayoutEffect(() => {
    // A tab without cookies was a stranger to the server's render.
    const isStale = hasOpened.current ? watched : tabToken() !== undefined;
    hasOpened.current = true;
    if (isStale) refresh();
    if (!watched) return;
    const look = (): unknown => document.hidden || refresh();
    const timer = setInterval(look, REFRESH_MS);
    const listening = new AbortController();
    for (const type of ["online", "visibilitychange"]) addEventListener(type, look, { signal: listening.signal });
    return () => {
      clearInterval(timer);
      listening.abort();
    };
  }, [watched]);
  return [value, refresh];
}
