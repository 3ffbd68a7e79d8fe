import type { VNode } from "preact";
import { renderToString } from "preact-render-to-string";
import { APP_ID, App, DATA_ID } from "./app";
import { type AssetManifest, assetsOf } from "./assets";
import { OLDEST_BROWSERS } from "./browsers";
import type { Edition } from "./editions";
import { type ApiError, apiErrorText } from "./game/refusals/api-error-text";
import type { Site } from "./game/site/site";
import { urlsOf } from "./game/site/urls";
import { Head } from "./head";
import { type Page, type PageKind, ROUTES } from "./routes";
import { speaking } from "./ui/speaker";
import { t } from "./ui/words";

export { PAGE_PATHS } from "./answers";
export { type Edition, editionOf } from "./editions";
export type { ApiErrorCode, ApiErrorValues } from "./game/refusals/api-error-text";
export { WORKER_PATH } from "./offline/contract";
export { offlinePage, offlinePagePath, REMOVAL_SCRIPT, workerScript } from "./offline/copy";
export type { Params, Visit } from "./route";
export { isFrameable, REPLAY_SCRIPT } from "./routes";
export type { AssetManifest, Page, PageKind, Site };

/** In every document and shown until a style hides it, so that it needs nothing which an old browser lacks. */
function OldBrowserNotice(): VNode {
  const { chrome, firefox, safari } = OLDEST_BROWSERS;
  return (
    <p class="old-browser" data-nosnippet="">
      {t(
        "This browser is too old for Shadowdrop. It needs at least Chrome or Edge {chrome}, Firefox {firefox} or Safari {safari} (iOS {safari}).",
        { chrome, firefox, safari: String(safari) },
      )}
    </p>
  );
}

/** For an answer that a person reads, with no script to word it. */
export function renderError(error: ApiError, site: Site, { speaker }: Edition): string {
  return speaking(speaker, site.locale, () => apiErrorText(error));
}

/** A whole HTML document. If a page throws, this rejects; the `error` page is what to send then. */
export async function renderPage<Kind extends PageKind>(
  page: Page<Kind>,
  site: Site,
  { manifest, speaker }: Edition,
): Promise<string> {
  const view = await ROUTES[page.kind].load();
  // With no "<" in it, nobody's name can close the element or open a comment.
  const data = JSON.stringify({ page, site }).replaceAll("<", "\\u003c");
  const assets = assetsOf(page.kind, manifest);
  return speaking(speaker, site.locale, () => {
    const head = renderToString(<Head<Kind> page={page} site={site} assets={assets} />);
    const app = renderToString(
      <div id={APP_ID} data-script={assets.view && urlsOf(site).path(assets.view)}>
        <App<Kind> page={page} site={site} view={view} />
      </div>,
    );
    return (
      `<!doctype html><html lang="${site.language}" data-locale="${site.locale}">${head}` +
      `<body>${renderToString(<OldBrowserNotice />)}${app}` +
      `<noscript>${renderToString(<p class="notice">{t("Playing needs JavaScript.")}</p>)}</noscript>` +
      `<script type="application/json" id="${DATA_ID}">${data}</script></body></html>`
    );
  });
}
