import type { ComponentType, VNode } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { Patterns } from "../board/patterns";
import type { Page, PageProps, Site } from "../page";
import { ErrorPage } from "./fault-pages";
import { SiteContext } from "./site";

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
