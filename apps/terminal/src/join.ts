import { type RoomSession, type TournamentSession, until } from "@shadowdrop/client";
import { refusalText } from "@shadowdrop/protocol";
import { PATIENCE_MS } from "./api";
import { Failure } from "./failure";

/** `until`, for a session of either kind. It rejects with a Failure if the session closes first. */
export async function awaitView<Session extends RoomSession | TournamentSession>(
  session: Session,
  test: (view: Session["view"]) => unknown,
): Promise<Session["view"]> {
  try {
    return await until(session as RoomSession, test);
  } catch (error) {
    throw new Failure((error as Error).message);
  }
}

/** Waits until a new session is live, or closes it and throws a Failure that says why it is not. */
export async function joined<Session extends RoomSession | TournamentSession>(
  session: Session,
  link: string,
): Promise<Session> {
  let timer: NodeJS.Timeout | undefined;
  const overdue = new Promise<never>((_, reject) => {
    const silence = `Its socket did not answer in ${PATIENCE_MS / 1000} s.`;
    const cause = (): string => (session.view.refusal ? refusalText(session.view.refusal) : silence);
    timer = setTimeout(() => reject(new Error(cause())), PATIENCE_MS);
  });
  try {
    await Promise.race([awaitView(session, ({ connection }) => connection === "live"), overdue]);
    return session;
  } catch (error) {
    session.close();
    throw new Failure(`Cannot join ${link}: ${(error as Error).message}`);
  } finally {
    clearTimeout(timer);
  }
}
