import { type Edition, offlinePage, offlinePagePath, REMOVAL_SCRIPT, WORKER_PATH, workerScript } from "@shadowdrop/web";
import type { Context } from "../context/context";
import { siteOf } from "../context/site";
import { sendPage } from "./pages";

/** The service worker's script, and the pages that it stores. */
export function offlineCopy(context: Context): void {
  const { app, web } = context;
  const hidden = { schema: { hide: true } };

  app.get(`/${WORKER_PATH}`, hidden, (request, reply) => {
    const site = siteOf(context, request);
    const { manifest } = web.editions[site.language] as Edition;
    const script = site.offline ? workerScript(site, manifest, web.serviceWorker) : REMOVAL_SCRIPT;
    return reply.type("text/javascript; charset=utf-8").send(script);
  });

  app.get<{ Params: { kind: string } }>(`/${offlinePagePath(web.build, ":kind")}`, hidden, (request, reply) => {
    const page = offlinePage(request.params.kind);
    return page ? sendPage(context, reply, page, 200) : reply.callNotFound();
  });
}
