import { PrecacheController } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { NetworkOnly } from "workbox-strategies";
import { cacheNameOf, cachePrefixOf, type OfflineCopy } from "../src/offline/contract";
import { announce, cachesInUse, untilIdle } from "./open-pages";

declare const self: ServiceWorkerGlobalScope;
/** The server's `sw.js` sets it, and then imports this script. */
declare const COPY: OfflineCopy;

/** A network that swallows requests must not keep a player from a page that needs none. */
const PATIENCE_SECONDS = 4;

const { scope } = self.registration;
const cacheName = cacheNameOf(scope, COPY);

// The only thing that writes to a cache. Nothing that a page is sent is ever stored.
const precache = new PrecacheController({
  cacheName,
  fallbackToNetwork: false,
  plugins: [{ requestWillFetch: ({ request }) => untilIdle().then(() => request) }],
});
precache.addToCacheList([
  ...COPY.assets.map((url) => ({ url, revision: null })),
  ...[...COPY.icons, ...Object.values(COPY.pages), COPY.unreachable].map((url) => ({ url, revision: COPY.build })),
]);

/** An upgrade leaves each open page the copy of its own build, so it need not wait for any to close. */
async function takeOver(): Promise<void> {
  const inUse = await cachesInUse();
  const others = (await caches.keys()).filter((name) => name.startsWith(cachePrefixOf(scope)) && name !== cacheName);
  // A yet later worker may be filling one of them. It will tidy up in its turn.
  const mayTidy = inUse !== null && !self.registration.installing && !self.registration.waiting;
  if (mayTidy) await Promise.all(others.filter((name) => !inUse.includes(name)).map((name) => caches.delete(name)));
  await self.clients.claim();
  await announce(COPY.build);
}

self.addEventListener("install", (event) => event.waitUntil(precache.install(event).then(() => self.skipWaiting())));
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));

/** The server's answer, or the stored `standIn` if the server is gone. */
function serverOr(standIn: string, networkTimeoutSeconds?: number): NetworkOnly {
  const stored = (): Promise<Response | undefined> => precache.matchPrecache(standIn);
  return new NetworkOnly({
    networkTimeoutSeconds,
    plugins: [
      {
        // A proxy answers for a server that is gone, with 502 or above.
        fetchDidSucceed: async ({ response }) => (response.status >= 502 && (await stored())) || response,
        handlerDidError: stored,
      },
    ],
  });
}

/** As the copy spells it: under the scope, with no slash at either end and no query. Null for another site's. */
function pathOf({ origin, pathname }: URL): string | null {
  const address = origin + pathname;
  return address.startsWith(scope) ? address.slice(scope.length).replace(/\/$/, "") : null;
}

// A name holds its file's hash, so any copy that has it will do. A page from before an upgrade finds its own here.
registerRoute(
  ({ url }) => pathOf(url)?.startsWith("assets/"),
  async ({ request }) => (await caches.match(request, { ignoreVary: true })) ?? fetch(request),
);
for (const [path, standIn] of [...Object.entries(COPY.pages), ...COPY.icons.map((icon) => [icon, icon] as const)])
  registerRoute(({ url }) => pathOf(url) === path, serverOr(standIn, PATIENCE_SECONDS));
registerRoute(
  ({ request, url }) => request.destination === "document" && !pathOf(url)?.startsWith("api/"),
  serverOr(COPY.unreachable),
);
