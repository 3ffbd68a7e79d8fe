import * as must from "@shadowdrop/checks";
import type { Guest } from "@shadowdrop/protocol";

/** The server's own word for why it did not do something. */
export class ServerRefusal extends Error {
  constructor(
    readonly code: string,
    message: string,
    readonly values?: object,
  ) {
    super(message);
  }
}

/** On a page it may also be a path. A host and port alone would be taken for a scheme and a path. */
function isAddress(server: string): boolean {
  return typeof server === "string" && !/^[\w.-]+:\d/.test(server);
}

export async function post<Answer>(server: string, path: string, body: object, token?: string): Promise<Answer> {
  must.be("server", server, isAddress, "an address such as http://localhost:3000");
  // By its type, which keeps a token out of logs.
  must.beOneOf("typeof token", typeof (token ?? ""), ["string"]);
  const response = await fetch(`${server.replace(/\/$/, "")}/api/${path}`, {
    method: "POST",
    headers: { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) },
    body: JSON.stringify(body),
  });
  if (response.ok) return (await response.json()) as Answer;
  const failure = (await response.json().catch(() => null)) as { error?: ServerRefusal } | null;
  if (failure?.error?.message) throw new ServerRefusal(failure.error.code, failure.error.message, failure.error.values);
  throw new Error(`${server} answered ${response.status} ${response.statusText}`);
}

/** A new guest. Keep the token secret, and keep it to come back as the same guest. */
export function createGuest(server: string, name?: string): Promise<Guest & { readonly token: string }> {
  return post(server, "guests", { name });
}

/** By default a room is not listed in the lobby, and nobody is seated. */
export interface NewRoom {
  /** The guest who will be the host. A page of the server's own has the cookie instead. */
  readonly token?: string;
  /** Renames that guest. */
  readonly name?: string;
  /** Whether to seat them. */
  readonly sit?: boolean;
  readonly public?: boolean;
}

/** Resolves to the new room's link. */
export async function createRoom(server: string, { token, ...room }: NewRoom = {}): Promise<string> {
  const { code } = await post<{ code: string }>(server, "rooms", room, token);
  return `${server.replace(/\/$/, "")}/r/${code}`;
}
