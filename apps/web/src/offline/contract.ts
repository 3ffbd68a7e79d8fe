// What the server, the service worker and the pages agree on. A page may meet the worker of a later build, so only add.

/** Under the base path, which makes that its scope. */
export const WORKER_PATH = "sw.js";

export const CACHE_PREFIX = "shadowdrop";

interface Version {
  readonly build: string;
  readonly language: string;
}

/** All that a browser keeps of one build in one language. Addresses are under the base path, with no slash in front. */
export interface OfflineCopy extends Version {
  /** The scripts and styles, whose names hold their hashes. */
  readonly assets: readonly string[];
  readonly icons: readonly string[];
  /** For the address of each page that works offline, the address of that page as it is rendered for nobody. */
  readonly pages: Readonly<Record<string, string>>;
  /** Likewise, the page that stands in for all others. */
  readonly unreachable: string;
}

export type WorkerMessage = { readonly type: "report" } | { readonly type: "installed"; readonly build: string };

/** A page's answer to `report`. */
export interface PageReport {
  readonly isInRound: boolean;
  readonly cacheName: string;
}

/** Servers under different sub-paths of one host share its caches. */
export function cachePrefixOf(scope: string): string {
  return `${CACHE_PREFIX} ${scope} `;
}

export function cacheNameOf(scope: string, { build, language }: Version): string {
  return `${cachePrefixOf(scope)}${build} ${language}`;
}
