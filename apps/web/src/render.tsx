import { renderToString } from "preact-render-to-string";
import { APP_ID, App, DATA_ID, type PageViews } from "./app";
import { type AssetManifest, assetsOf } from "./assets";
import type { Site } from "./game/site/site";
import { Head } from "./head";
import type { Page } from "./page";
import { BotPage } from "./pages/bot/bot-page";
import { ErrorPage, NotFoundPage } from "./pages/fault/fault-pages";
import { HomePage } from "./pages/home/home-page";
import { ProjectorPage } from "./pages/projector/projector-page";
import { ReplayPage } from "./pages/replay/replay-page";
import { RoomPage } from "./pages/room/room-page";
import { SoloPage } from "./pages/solo/solo-page";

export type { AssetManifest, Page, Site };

const VIEWS: PageViews = {
  home: HomePage,
  solo: SoloPage,
  bot: BotPage,
  replay: ReplayPage,
  room: RoomPage,
  projector: ProjectorPage,
  notFound: NotFoundPage,
  error: ErrorPage,
};

/** A whole HTML document. If a page throws, so does this; the `error` page is what to send then. */
export function renderPage(page: Page, site: Site, manifest: AssetManifest): string {
  const head = renderToString(<Head page={page} site={site} assets={assetsOf(page.kind, manifest)} />);
  const app = renderToString(<App page={page} site={site} view={VIEWS[page.kind]} />);
  // With no "<" in it, nobody's name can close the element or open a comment.
  const data = JSON.stringify({ page, site }).replaceAll("<", "\\u003c");
  return (
    `<!doctype html><html lang="en">${head}<body><div id="${APP_ID}">${app}</div>` +
    `<noscript><p class="notice">Playing needs JavaScript.</p></noscript>` +
    `<script type="application/json" id="${DATA_ID}">${data}</script></body></html>`
  );
}
