import { encodeRelayMessage, type Frame, type Hello, type RelayMessage } from "@shadowdrop/protocol";

/** A plain client gets even a pong as text. */
export function encodeFor({ plain }: Hello, message: Exclude<RelayMessage, { type: "entries" }>): Frame {
  return plain ? JSON.stringify(message) : encodeRelayMessage(message);
}
