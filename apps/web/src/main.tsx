import { hydrate, render } from "preact";
import { APP_ID, App, DATA_ID, type PageData } from "./app";
import { startSettings } from "./game/settings/store";
import { keepGuestInTab, needsTabGuest } from "./game/site/tab-guest";
import { ErrorPage } from "./pages/fault/error";
import type { View } from "./route";
import type { DataOf, PageKind } from "./routes";
import { guardAgainstSlips } from "./ui/slip-guard";
import { surviveTranslation } from "./ui/translation";

// The server imports the components and cannot import CSS, so every stylesheet is gathered here. Of two equal rules the
// later wins, so each layer comes after those that it builds on.
import.meta.glob("./ui/**/*.css", { eager: true });
import.meta.glob("./game/**/*.css", { eager: true });
import.meta.glob("./pages/**/*.css", { eager: true });

/** By then a page has fetched what it needs itself. */
const SETTLED_AFTER_MS = 2000;

/** The document names its page's script, so that this one needs no table of them all. */
async function viewOf<Kind extends PageKind>(kind: Kind, script?: string): Promise<View<DataOf[Kind]>> {
  const views = { ErrorPage, ...(script && (await import(/* @vite-ignore */ script))) };
  return Reflect.get(views, `${kind.charAt(0).toUpperCase()}${kind.slice(1)}Page`);
}

async function start<Kind extends PageKind>(root: HTMLElement, data: PageData<Kind>): Promise<void> {
  try {
    hydrate(<App<Kind> {...data} view={await viewOf(data.page.kind, root.dataset.script)} />, root);
  } catch (cause) {
    console.error(cause);
    root.replaceChildren();
    render(<App<Kind> {...data} view={ErrorPage} />, root);
  }
  // Only now, because the first render must match the server's, which knows only the defaults.
  startSettings();
  surviveTranslation(root);
  guardAgainstSlips();
  root.dataset.hydrated = "";
  if (data.site.offline && navigator.serviceWorker)
    setTimeout(async () => (await import("./offline/keep-copy")).keepCopy(data.site), SETTLED_AFTER_MS);
}

if (needsTabGuest()) keepGuestInTab();

addEventListener("gamepadconnected", async () => (await import("./game/input/gamepad")).watchGamepads(), {
  once: true,
});

void start(
  document.getElementById(APP_ID) as HTMLElement,
  JSON.parse(document.getElementById(DATA_ID)?.textContent ?? ""),
);
