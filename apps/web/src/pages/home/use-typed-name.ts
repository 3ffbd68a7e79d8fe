import type { Guest } from "@shadowdrop/protocol";
import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { answersAt } from "../../game/reach/reach";
import { callApi } from "../../game/site/api";
import { useUrls } from "../../game/site/site";
import { destinationOf, goTo, tabToken } from "../../game/site/tab-guest";

/**
 * Gives the guest the name in `field` however they leave the page. A link waits for that, and stays if it is refused.
 * Returns the name that they have.
 */
export function useTypedName(
  field: RefObject<HTMLInputElement | null>,
  renderedName: string | null,
  onRefused: (problem: string) => void,
): string | null {
  const { api, path } = useUrls();
  const url = api("me");
  const [knownAs, setKnownAs] = useState(renderedName);
  useLayoutEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    const typed = (): string => field.current?.value.trim() ?? "";
    const save = async (): Promise<void> => setKnownAs((await callApi<Guest>(url, { name: typed() })).name);
    const saveQuietly = (): Promise<void> => save().catch(() => undefined);

    const follow = (click: MouseEvent): void => {
      const destination = destinationOf(click);
      if (destination === null || !typed()) return;
      click.preventDefault();
      save().then(
        () => goTo(destination),
        async ({ message }: Error) => {
          // A server that is gone has refused nothing, and the link may lead to a page that needs none.
          if (!(await answersAt(path("healthz")))) return goTo(destination);
          onRefused(message);
          field.current?.focus();
        },
      );
    };
    document.addEventListener("click", follow, options);
    // A new tab, the address bar and Back cannot be made to wait.
    const isTyping = (): boolean => document.activeElement === field.current;
    field.current?.addEventListener("blur", () => typed() && saveQuietly(), options);
    addEventListener("pagehide", () => typed() && isTyping() && saveQuietly(), options);
    // The server rendered this page for a stranger.
    if (tabToken()) void saveQuietly();
    return () => listening.abort();
  }, []);
  return knownAs;
}
