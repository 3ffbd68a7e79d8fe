import { createContext } from "preact";
import { useContext, useMemo } from "preact/hooks";
import type { Site } from "../page";
import { type Urls, urlsOf } from "./urls";

export const SiteContext = createContext<Site>({ basePath: "", origin: "", lanOrigin: null, build: "" });

export function useSite(): Site {
  return useContext(SiteContext);
}

export function useUrls(): Urls {
  const site = useSite();
  return useMemo(() => urlsOf(site), [site]);
}
