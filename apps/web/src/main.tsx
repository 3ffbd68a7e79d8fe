import { hydrate, render } from "preact";
import type { Page } from "./page";
import { startSettings } from "./settings/store";
import { APP_ID, App, DATA_ID, type PageData, type PageViews } from "./shell/app";
import { ErrorPage, NotFoundPage } from "./shell/fault-pages";

// The server imports the components and cannot import CSS, so every stylesheet is gathered here.
import.meta.glob("./**/*.css", { eager: true });

const LOADERS: { readonly [Kind in Page["kind"]]: () => Promise<PageViews[Kind]> } = {
  home: async () => (await import("./home/home-page")).HomePage,
  solo: async () => (await import("./solo/solo-page")).SoloPage,
  bot: async () => (await import("./bot/bot-page")).BotPage,
  replay: async () => (await import("./replay/replay-page")).ReplayPage,
  room: async () => (await import("./room/room-page")).RoomPage,
  projector: async () => (await import("./projector/projector-page")).ProjectorPage,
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

addEventListener("gamepadconnected", async () => (await import("./input/gamepad")).watchGamepads(), { once: true });

void start(
  document.getElementById(APP_ID) as HTMLElement,
  JSON.parse(document.getElementById(DATA_ID)?.textContent ?? ""),
);
