import { createGuest, openRoom, parseRoomLink, type RoomSession, until } from "@shadowdrop/client";
import { refusalText } from "@shadowdrop/protocol";
import WebSocket from "ws";
import { Failure } from "./failure";

const PATIENCE_MS = 15_000;

/** Throws a Failure if it is not a room's link. */
export function serverOf(link: string): string {
  try {
    return parseRoomLink(link).server;
  } catch (error) {
    throw new Failure((error as Error).message);
  }
}

function explain(error: Error, link: string): Failure {
  const server = serverOf(link);
  // `fetch` keeps what went wrong in the cause.
  const cause = error.cause as NodeJS.ErrnoException | undefined;
  if (cause) return new Failure(`Cannot reach ${server} (${cause.message || cause.code}). Is the server running?`);
  if (error instanceof SyntaxError) return new Failure(`${server} does not answer like a Shadowdrop server.`);
  return new Failure(`Cannot join ${link}: ${error.message}`);
}

/** Enters the room as a new guest, or throws a Failure that says why not. */
export async function join(link: string, name: string | undefined): Promise<RoomSession> {
  const server = serverOf(link);
  let session: RoomSession | undefined;
  let timer: NodeJS.Timeout | undefined;
  const enter = async (): Promise<RoomSession> => {
    const { token } = await createGuest(server, name);
    session = openRoom(link, { token, WebSocket });
    await until(session, ({ connection }) => connection === "live");
    return session;
  };
  const overdue = new Promise<never>((_, reject) => {
    const silence = (): string => `${session ? "Its socket" : "The server"} did not answer in ${PATIENCE_MS / 1000} s.`;
    const cause = (): string => (session?.view.refusal ? refusalText(session.view.refusal) : silence());
    timer = setTimeout(() => reject(new Error(cause())), PATIENCE_MS);
  });
  try {
    return await Promise.race([enter(), overdue]);
  } catch (error) {
    session?.close();
    throw explain(error as Error, link);
  } finally {
    clearTimeout(timer);
  }
}
