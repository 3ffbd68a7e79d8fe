import type { Refusal } from "@shadowdrop/protocol";
import { t } from "../../ui/words";

const texts = () => ({
  versionMismatch: t("This client and the relay speak different versions of the protocol."),
  unknownRoom: t("There is no room with that code."),
  badToken: t("A guest token is missing or malformed."),
  removed: t("The host has removed you from this room."),
  tooFast: t("That was too many messages. Wait a moment."),
  roomFull: t("The room is full."),
  relayFull: t("This server is full, and is opening no new rooms. Try again in a minute."),
  unavailable: t("The relay could not store that. Nothing was changed; it is safe to try again."),
  connectionLost: t("The connection was lost before the relay answered."),
  signedOut: t("This device has been signed out."),
  neverSent: t("There was no connection, so that was not sent."),
  tooLate: t("That reached the relay too late, and was not done."),
  wrongRoomCodes: t("Too many wrong room codes from this address. Wait a minute."),
  tooManySockets: t("This address has too many sockets open."),
});

/** The codes and causes that are worded here. */
export type ConnectionFault = keyof ReturnType<typeof texts>;

/** The words for a refusal that can come with no server to fetch the others from. */
export function connectionText({ code, values }: Refusal): string | undefined {
  const known = new Map(Object.entries(texts()));
  return known.get(values?.cause ?? code) ?? known.get(code);
}
