import type { VNode } from "preact";
import type { PageData } from "./app";
import type { PageAssets } from "./assets";
import { urlsOf } from "./game/site/urls";
import { type PageKind, pitch, ROUTES } from "./routes";

interface HeadProps<Kind extends PageKind> extends PageData<Kind> {
  readonly assets: PageAssets;
}

export function Head<Kind extends PageKind>({ page, site, assets }: HeadProps<Kind>): VNode {
  const { path } = urlsOf(site);
  const { title: subjectOf, description = pitch, noindex, preview: previewOf, script } = ROUTES[page.kind];
  const title = `${subjectOf(page)} · Shadowdrop`;
  const preview = previewOf?.(page) ?? { title, description: description() };
  const { entry, preloads } = script ? { entry: script, preloads: [] } : assets;
  return (
    <head>
      <meta charset="utf-8" />
      <meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover" />
      <title>{title}</title>
      <meta name="description" content={description()} />
      <meta name="theme-color" content="#0c0e16" />
      {/* A browser paints a ground behind a frame whose scheme is not that of the page around it. */}
      <meta name="color-scheme" content={site.display?.transparent ? "normal" : "dark"} />
      {noindex && <meta name="robots" content="noindex" />}
      <meta property="og:type" content="website" />
      <meta property="og:site_name" content="Shadowdrop" />
      <meta property="og:title" content={preview.title} />
      <meta property="og:description" content={preview.description} />
      <meta property="og:image" content={site.origin + path("preview.png")} />
      <meta name="twitter:card" content="summary_large_image" />
      <link rel="icon" type="image/svg+xml" href={path("favicon.svg")} />
      <link rel="apple-touch-icon" href={path("icon-192.png")} />
      <link rel="manifest" href={path("manifest.webmanifest")} />
      {assets.styles.map((file) => (
        <link key={file} rel="stylesheet" href={path(file)} />
      ))}
      {entry && <script type="module" src={path(entry)} />}
      {preloads.map((file) => (
        <link key={file} rel="modulepreload" href={path(file)} />
      ))}
    </head>
  );
}
