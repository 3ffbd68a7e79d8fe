import type { VNode } from "preact";
import type { PageData } from "./app";
import type { PageAssets } from "./assets";
import { urlsOf } from "./game/site/urls";
import type { Page } from "./page";

const PITCH = "A falling-block duel. You both get the same pieces, and the rows you clear rise into the other well.";

function describe(page: Page): readonly [title: string, description: string] {
  switch (page.kind) {
    case "home":
      return ["A falling-block duel", PITCH];
    case "solo":
      return ["Solo", "Play a marathon or a 40-line sprint."];
    case "bot":
      return ["Play a bot", "Five opponents, from gentle to ruthless."];
    case "replay":
      return ["Replay", "Watch a round again, piece by piece."];
    case "room":
      return [`Room ${page.room.code}`, `Take a seat or watch. ${PITCH}`];
    case "projector":
      return [`Room ${page.room.code} on the big screen`, PITCH];
    case "notFound":
      return ["Not found", PITCH];
    case "error":
      return ["Something went wrong", PITCH];
  }
}

export function Head({ page, site, assets }: PageData & { readonly assets: PageAssets }): VNode {
  const { path } = urlsOf(site);
  const [subject, description] = describe(page);
  const title = `${subject} · Shadowdrop`;
  return (
    <head>
      <meta charset="utf-8" />
      <meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover" />
      <title>{title}</title>
      <meta name="description" content={description} />
      <meta name="theme-color" content="#0c0e16" />
      <meta name="color-scheme" content="dark" />
      {"room" in page && <meta name="robots" content="noindex" />}
      <meta property="og:type" content="website" />
      <meta property="og:site_name" content="Shadowdrop" />
      <meta property="og:title" content={title} />
      <meta property="og:description" content={description} />
      <meta property="og:image" content={site.origin + path("preview.png")} />
      <meta name="twitter:card" content="summary_large_image" />
      <link rel="icon" type="image/svg+xml" href={path("favicon.svg")} />
      <link rel="apple-touch-icon" href={path("icon-192.png")} />
      <link rel="manifest" href={path("manifest.webmanifest")} />
      {assets.styles.map((file) => (
        <link key={file} rel="stylesheet" href={path(file)} />
      ))}
      {assets.entry && <script type="module" src={path(assets.entry)} />}
      {assets.preloads.map((file) => (
        <link key={file} rel="modulepreload" href={path(file)} />
      ))}
    </head>
  );
}
