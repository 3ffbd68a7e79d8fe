import type { Page, WebSocketRoute } from "@playwright/test";
import {
  type ClientMessage,
  decodeClientMessage,
  decodeRelayMessage,
  encodeClientMessage,
  encodeRelayMessage,
  type Frame,
  type RelayMessage,
} from "@shadowdrop/protocol";

export interface Wire {
  /** The page's sockets stay unanswered until this resolves. */
  readonly opens?: Promise<unknown>;
  /** What to pass on in a message's place; null loses it. */
  readonly fromPage?: (message: ClientMessage) => ClientMessage | null;
  readonly fromRelay?: (message: RelayMessage) => RelayMessage;
}

const sendable = (frame: Frame): string | Buffer => (typeof frame === "string" ? frame : Buffer.from(frame));

/** Stands between a page and the real relay, as a bad network would. Call it before the page loads. */
export function interpose(page: Page, { opens, fromPage, fromRelay }: Wire): Promise<unknown> {
  return page.routeWebSocket(/\/socket$/, async (socket) => {
    await opens;
    const relay = socket.connectToServer();
    if (fromRelay) {
      relay.onMessage((frame) => socket.send(sendable(encodeRelayMessage(fromRelay(decodeRelayMessage(frame))))));
    }
    if (fromPage) {
      socket.onMessage((frame) => {
        const message = fromPage(decodeClientMessage(frame) as ClientMessage);
        if (message) relay.send(sendable(encodeClientMessage(message)));
      });
    }
  });
}

export interface UnreliableNetwork {
  /** The relay still hears the page, but is not heard. */
  deafen(): void;
  /** Closes the page's sockets, and each new one until `mend`. */
  cut(): Promise<unknown>;
  mend(): void;
}

/** A way to break a page's sockets, and only those. Call it before the page loads. */
export async function unreliable(page: Page): Promise<UnreliableNetwork> {
  let state: "sound" | "deaf" | "cut" = "sound";
  const sockets: WebSocketRoute[] = [];
  await page.routeWebSocket(/\/socket$/, (socket) => {
    if (state === "cut") return socket.close();
    const relay = socket.connectToServer();
    sockets.push(socket, relay);
    // Playwright would pass on a frame that was under way at a cut, and the browser log an error for the closed socket.
    socket.onMessage((frame) => sockets.includes(relay) && relay.send(frame));
    relay.onMessage((frame) => state === "sound" && socket.send(frame));
  });
  return {
    deafen: () => {
      state = "deaf";
    },
    cut: () => {
      state = "cut";
      return Promise.all(sockets.splice(0).map((socket) => socket.close()));
    },
    mend: () => {
      state = "sound";
    },
  };
}
