import { hydrate, render } from "preact";
import { APP_ID, App, DATA_ID, type PageData, type PageViews } from "./app";
import { startSettings } from "./game/settings/store";
import type { Page } from "./page";
import { ErrorPage, NotFoundPage } from "./pages/fault/fault-pages";

// The server imports the components and cannot import CSS, so every stylesheet is gathered here. Of two equal rules the
// later wins, so each layer comes after those that it builds on.
import.meta.glob("./ui/**/*.css", { eager: true });
import.meta.glob("./game/**/*.css", { eager: true });
import.meta.glob("./pages/**/*.css", { eager: true });

const LOADERS: { readonly [Kind in Page["kind"]]: () => Promise<PageViews[Kind]> } = {
  home: async () => (await import("./pages/home/home-page")).HomePage,
  solo: async () => (await import("./pages/solo/solo-page")).SoloPage,
  bot: async () => (await import("./pages/bot/bot-page")).BotPage,
  replay: async () => (await import("./pages/replay/replay-page")).ReplayPage,
  room: async () => (await import("./pages/room/room-page")).RoomPage,
  projector: async () => (await import("./pages/projector/projector-page")).ProjectorPage,
  notFound: async () => NotFoundPage,
  error: async () => ErrorPage,
};

async function start(root: HTMLElement, data: PageData): Promise<void> {
  try {
    hydrate(<App {...data} view={await LOADERS[data.page.kind]()} />, root);
  } catch (cause) {
    console.error(cause);
    root.replaceChildren();
    render(<App {...data} view={ErrorPage} />, root);
  }
  // Only now, because the first render must match the server's, which knows only the defaults.
  startSettings();
  root.dataset.hydrated = "";
}

addEventListener("gamepadconnected", async () => (await import("./game/input/gamepad")).watchGamepads(), {
  once: true,
});

void start(
  document.getElementById(APP_ID) as HTMLElement,
  JSON.parse(document.getElementById(DATA_ID)?.textContent ?? ""),
);
