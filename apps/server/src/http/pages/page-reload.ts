import { basePathOf } from "../../settings/settings";
import type { Context } from "../context/context";

const PATH = "/reload-pages.js";
const POLL_MS = 500;

/** For development: every page gets a script that reloads it once the server has a newer web app. */
export function pageReload({ app, settings, web }: Context): void {
  if (!settings.reloadPages) return;
  const url = `${basePathOf(settings)}${PATH}`;
  // The script names its build, so it has only to see whether it is still what the server sends.
  const script = `setInterval(async () => {
  const latest = await fetch("${url}").then((answer) => answer.ok && answer.text(), () => null);
  if (latest && !latest.includes("${web.build}")) location.reload();
}, ${POLL_MS});`;

  app.get(PATH, { schema: { hide: true } }, (_request, reply) => reply.type("text/javascript").send(script));
  app.addHook("onSend", async (_request, reply, payload) =>
    typeof payload === "string" && String(reply.getHeader("content-type")).startsWith("text/html")
      ? payload.replace("</body>", `<script src="${url}"></script></body>`)
      : payload,
  );
}
