import { renderToString } from "preact-render-to-string";
import { APP_ID, App, DATA_ID } from "./app";
import { type AssetManifest, assetsOf } from "./assets";
import { OLD_BROWSER_NOTICE } from "./browsers";
import type { Site } from "./game/site/site";
import { Head } from "./head";
import { type Page, type PageKind, ROUTES } from "./routes";

export { PAGE_PATHS } from "./answers";
export type { Params, Visit } from "./route";
export type { AssetManifest, Page, PageKind, Site };

/** A whole HTML document. If a page throws, this rejects; the `error` page is what to send then. */
export async function renderPage<Kind extends PageKind>(
  page: Page<Kind>,
  site: Site,
  manifest: AssetManifest,
): Promise<string> {
  const view = await ROUTES[page.kind].load();
  const head = renderToString(<Head<Kind> page={page} site={site} assets={assetsOf(page.kind, manifest)} />);
  const app = renderToString(<App<Kind> page={page} site={site} view={view} />);
  // With no "<" in it, nobody's name can close the element or open a comment.
  const data = JSON.stringify({ page, site }).replaceAll("<", "\\u003c");
  return (
    `<!doctype html><html lang="en">${head}<body>${OLD_BROWSER_NOTICE}<div id="${APP_ID}">${app}</div>` +
    `<noscript><p class="notice">Playing needs JavaScript.</p></noscript>` +
    `<script type="application/json" id="${DATA_ID}">${data}</script></body></html>`
  );
}
