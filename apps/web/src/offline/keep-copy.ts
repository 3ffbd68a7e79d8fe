import type { Site } from "../game/site/site";
import { isFreeToReload, isInRound } from "./activity";
import { cacheNameOf, type PageReport, WORKER_PATH, type WorkerMessage } from "./contract";

const UPDATE_EVERY_MS = 60_000;
const LOOK_EVERY_MS = 1000;

/** Has the service worker keep an offline copy of the server's latest build, and moves this page on to that build. */
export function keepCopy(site: Site): void {
  const { serviceWorker } = navigator;
  const scope = `${location.origin}${site.basePath}/`;
  let isOutdated = false;
  let updateAt = 0;

  serviceWorker.onmessage = ({ data, ports }: MessageEvent<WorkerMessage>) => {
    if (data.type === "installed") isOutdated = data.build !== site.build;
    if (data.type === "report")
      ports[0]?.postMessage({ isInRound: isInRound(), cacheName: cacheNameOf(scope, site) } satisfies PageReport);
  };
  for (const type of ["online", "visibilitychange"]) {
    addEventListener(type, () => {
      updateAt = 0;
    });
  }

  function look(): void {
    if (isOutdated && isFreeToReload()) {
      isOutdated = false;
      location.reload();
    }
    if (performance.now() < updateAt || isInRound()) return;
    updateAt = performance.now() + UPDATE_EVERY_MS;
    serviceWorker
      .register(scope + WORKER_PATH)
      .then((registration) => registration.update())
      // The server is gone, or the browser keeps no site data. The page works without, and tries again.
      .catch(() => undefined);
  }
  look();
  setInterval(look, LOOK_EVERY_MS);
}
