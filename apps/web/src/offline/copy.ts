import type { AssetManifest } from "../assets";
import type { Site } from "../game/site/site";
import { type Page, type PageKind, ROUTES } from "../routes";
import { CACHE_PREFIX, type OfflineCopy } from "./contract";

const ICONS = ["favicon.svg", "icon-192.png", "icon-512.png", "manifest.webmanifest"];

/**
 * Where the server renders a page for the copy. The address names the build, so a node of another one answers 404.
 * It is among the assets, for which a proxy then asks its next node.
 */
export function offlinePagePath(build: string, kind: string): string {
  return `assets/offline/${build}/${kind}`;
}

/** A page as the copy holds it, or null if that kind needs the server. No visit goes into it, and so nothing personal. */
export function offlinePage(kind: string): Page | null {
  const data = Object.hasOwn(ROUTES, kind) && ROUTES[kind as PageKind].offline;
  return data ? ({ kind, ...data } as Page) : null;
}

function offlineCopy({ build, language, locale }: Site, manifest: AssetManifest): OfflineCopy {
  const addressOf = (kind: string): string => `${offlinePagePath(build, kind)}?lang=${locale}`;
  const pages = Object.entries(ROUTES).flatMap(([kind, { path, offline }]) =>
    offline && path !== null ? [[path.replace(/\/:\w+\?$/, "").slice(1), addressOf(kind)]] : [],
  );
  return {
    build,
    language,
    assets: [...new Set(Object.values(manifest).flatMap(({ file, css = [] }) => [file, ...css]))],
    icons: ICONS,
    pages: Object.fromEntries(pages),
    unreachable: addressOf("unreachable"),
  };
}

/** The script that a browser registers. Any change in it makes the browser install it anew. `code` is the worker's file. */
export function workerScript(site: Site, manifest: AssetManifest, code: string): string {
  return `const COPY = ${JSON.stringify(offlineCopy(site, manifest))};\nimportScripts(${JSON.stringify(code)});\n`;
}

/** In place of that, it removes whatever worker a browser has, and its copies. It shares no code with one that may be broken. */
export const REMOVAL_SCRIPT = `addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil((async () => {
  for (const name of await caches.keys())
    if (name.startsWith("${CACHE_PREFIX} " + registration.scope + " ")) await caches.delete(name);
  await registration.unregister();
})()));
`;
