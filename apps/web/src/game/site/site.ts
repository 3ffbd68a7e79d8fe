import { createContext } from "preact";
import { useContext, useMemo } from "preact/hooks";
import { type Urls, urlsOf } from "./urls";

/** Where and how the visitor reaches this server. */
export interface Site {
  /** Empty, or a prefix such as `/games/sd`. */
  readonly basePath: string;
  /** As the visitor sees it, for link previews and invitations. */
  readonly origin: string;
  readonly lanOrigin: string | null;
  /** What the address asks of a page that can be framed. */
  readonly display?: { readonly transparent: boolean; readonly autoplay: boolean };
  readonly build: string;
  /** The catalogue that the page is in, and all that there are. */
  readonly language: string;
  readonly languages: readonly string[];
  /** For dates and numbers: the language, with the reader's region. */
  readonly locale: string;
  /** Whether browsers are to keep an offline copy. */
  readonly offline?: boolean;
}

export const SiteContext = createContext({ basePath: "" } as Site);

export function useSite(): Site {
  return useContext(SiteContext);
}

export function useUrls(): Urls {
  const site = useSite();
  return useMemo(() => urlsOf(site), [site]);
}

/** Whether a link with that origin works only on this computer. */
export function isLoopback(origin: string): boolean {
  return /\/\/(localhost|127\.[\d.]+|\[::1\])(:|$)/.test(origin);
}
