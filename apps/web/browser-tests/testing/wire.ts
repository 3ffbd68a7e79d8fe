import type { Page } from "@playwright/test";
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
