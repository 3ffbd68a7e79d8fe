import type { PageReport, WorkerMessage } from "../src/offline/contract";

declare const self: ServiceWorkerGlobalScope;

const ANSWER_WITHIN_MS = 1000;
const ASK_AGAIN_MS = 500;
/** A page that is silent for longer is not starting up. It is frozen, broken, or runs none of our script. */
const STARTS_WITHIN_MS = 10_000;

const silentSince = new Map<string, number>();

function sleep(ms: number): Promise<null> {
  return new Promise((resolve) => setTimeout(resolve, ms, null));
}

async function openPages(): Promise<Client[]> {
  const pages = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  return pages.filter(({ url }) => url.startsWith(self.registration.scope));
}

function ask(page: Client): Promise<PageReport | null> {
  const { port1, port2 } = new MessageChannel();
  page.postMessage({ type: "report" } satisfies WorkerMessage, [port2]);
  const answer = new Promise<PageReport>((resolve) => {
    port1.onmessage = ({ data }) => {
      silentSince.delete(page.id);
      resolve(data);
    };
  });
  return Promise.race([answer, sleep(ANSWER_WITHIN_MS)]);
}

async function isBusy(page: Client): Promise<boolean> {
  const since = silentSince.get(page.id) ?? performance.now();
  if (performance.now() - since > STARTS_WITHIN_MS) return false;
  silentSince.set(page.id, since);
  return (await ask(page))?.isInRound ?? true;
}

/** Resolves once every open page has started, and none is in a round. */
export async function untilIdle(): Promise<void> {
  while ((await Promise.all((await openPages()).map(isBusy))).includes(true)) await sleep(ASK_AGAIN_MS);
}

/** The caches that open pages draw on. Null if one of them does not say. */
export async function cachesInUse(): Promise<string[] | null> {
  const reports = await Promise.all((await openPages()).map(ask));
  return reports.every((report) => report !== null) ? reports.map(({ cacheName }) => cacheName) : null;
}

export async function announce(build: string): Promise<void> {
  for (const page of await openPages()) page.postMessage({ type: "installed", build } satisfies WorkerMessage);
}
