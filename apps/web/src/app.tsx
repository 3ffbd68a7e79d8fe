import type { VNode } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { type Site, SiteContext } from "./game/site/site";
import { ErrorPage } from "./pages/fault/error";
import type { View } from "./route";
import type { DataOf, Page, PageKind } from "./routes";

/** The ids of the element that holds the app, and of the JSON that it was rendered from. */
export const APP_ID = "app";
export const DATA_ID = "page-data";

export interface PageData<Kind extends PageKind> {
  readonly page: Page<Kind>;
  readonly site: Site;
}

interface AppProps<Kind extends PageKind> extends PageData<Kind> {
  readonly view: View<DataOf[Kind]>;
}

export function App<Kind extends PageKind>({ page, site, view: PageView }: AppProps<Kind>): VNode {
  const [error] = useErrorBoundary((cause: unknown) => console.error(cause));
  return <SiteContext.Provider value={site}>{error ? <ErrorPage /> : <PageView page={page} />}</SiteContext.Provider>;
}
