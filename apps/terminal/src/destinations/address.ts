import { parseRoomCode, parseTournamentCode } from "@shadowdrop/protocol";
import { Failure } from "../failure";

/** `server` is spelt in one way however it was typed, because identities are kept by it. */
export type Address =
  | { readonly kind: "server"; readonly server: string }
  | { readonly kind: "room" | "tournament"; readonly server: string; readonly code: string };

function serverAt(text: string): string | null {
  if (!URL.canParse(text)) return null;
  const { origin, pathname } = new URL(text);
  return origin + pathname.replace(/\/+$/, "");
}

/** A room's or a tournament's link. Throws a Failure for anything else. */
export function parseLink(text: string): Address {
  const [, start = "", letter] = /^(https?:\/\/\S+)\/([rt])\//i.exec(text.trim()) ?? [];
  const kind = letter?.toLowerCase() === "t" ? "tournament" : "room";
  const [server, code] = [serverAt(start), kind === "room" ? parseRoomCode(text) : parseTournamentCode(text)];
  if (server && code) return { kind, server, code };
  throw new Failure(
    `"${text}" is not a room's link or a tournament's, which look like http://host:3000/r/ABC234. With a server's address, add --open or --quick.`,
  );
}

/** Throws a Failure if it is not a server's address. */
export function parseServer(text: string): Address {
  const server = /^https?:\/\//i.test(text.trim()) ? serverAt(text.trim()) : null;
  if (server && !/\/[rt]\/\w{6}$/i.test(server)) return { kind: "server", server };
  throw new Failure(`"${text}" is not a server's address, which looks like http://host:3000`);
}
