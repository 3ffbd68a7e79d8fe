import type { ComponentType, VNode } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { Patterns } from "./game/board/patterns";
import { type Site, SiteContext } from "./game/site/site";
import type { Page, PageProps } from "./page";
import { ErrorPage } from "./pages/fault/fault-pages";

export type PageViews = { readonly [Kind in Page["kind"]]: ComponentType<PageProps<Kind>> };

/** The ids of the element that holds the app, and of the JSON that it was rendered from. */
export const APP_ID = "app";
export const DATA_ID = "page-data";

export interface PageData {
  readonly page: Page;
  readonly site: Site;
}

export function App({ page, site, view }: PageData & { readonly view: PageViews[Page["kind"]] }): VNode {
  const [error] = useErrorBoundary((cause: unknown) => console.error(cause));
  const View = view as ComponentType<{ page: Page }>;
  return (
    <SiteContext.Provider value={site}>
      {error ? <ErrorPage /> : <View page={page} />}
      <Patterns />
    </SiteContext.Provider>
  );
}
