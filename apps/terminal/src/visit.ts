import { constants } from "node:os";
import { setTimeout as delay } from "node:timers/promises";
import { autoplay, type RoomSession, stayReady, until } from "@shadowdrop/client";
import { LIMITS, refusalText } from "@shadowdrop/protocol";
import { Failure } from "./failure";
import { join, serverOf } from "./join";
import { showLive } from "./live";
import { type StandIn, type StandInOptions, startStandIn } from "./stand-in";
import { printTranscript } from "./transcript";

const GOODBYE_MS = 1000;
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

export interface VisitOptions extends StandInOptions {
  readonly name?: string;
  readonly watch?: boolean;
  readonly rounds?: number;
}

/** Resolves to the exit status once a signal arrives or nobody reads the output any more. */
function interruption(): Promise<number> {
  return new Promise((resolve) => {
    for (const signal of SIGNALS) process.on(signal, () => resolve(128 + constants.signals[signal]));
    process.stdout.on("error", () => resolve(0));
  });
}

async function roundsFinished(session: RoomSession, count: number): Promise<number> {
  const finished = new Set<string>();
  const before = session.view.phase === "ended" ? session.view.room?.round?.id : null;
  try {
    await until(session, ({ room }) => {
      if (room?.round?.result && room.round.id !== before) finished.add(room.round.id);
      return finished.size >= count;
    });
  } catch (error) {
    throw new Failure((error as Error).message);
  }
  return 0;
}

/** Settles only by failing. */
async function seatStandIn(session: RoomSession, standIn: StandIn): Promise<never> {
  const refusal = await session.request({ type: "sit" });
  if (refusal) throw new Failure(`The bot cannot sit down. ${refusalText(refusal)}`);
  autoplay(session, standIn.playerForRound);
  stayReady(session);
  session.subscribe(({ phase }) => phase !== "playing" && standIn.roundOver?.());
  await until(session, ({ seat }) => seat === null).catch((error: Error) => {
    throw new Failure(error.message);
  });
  throw new Failure("The bot has lost its seat.");
}

/** Stays in the room until something ends the visit, and then leaves it. */
async function stay(
  session: RoomSession,
  server: string,
  standIn: StandIn | null,
  options: VisitOptions,
  ends: Promise<number>[],
): Promise<number> {
  const hasScreen = process.stdout.isTTY && process.env.TERM !== "dumb";
  const personPlays = hasScreen && process.stdin.isTTY && !standIn;
  const live = hasScreen ? showLive(session, server, personPlays) : null;
  const stopShowing = live?.close ?? printTranscript(session, process.stdout);
  try {
    // With no seat free, a person watches.
    if (personPlays && !options.watch) void session.request({ type: "sit" });
    return await Promise.race([
      ...ends,
      ...(live ? [live.quit] : []),
      ...(standIn ? [seatStandIn(session, standIn)] : []),
      roundsFinished(session, options.rounds ?? Number.POSITIVE_INFINITY),
    ]);
  } finally {
    stopShowing();
    await Promise.race([session.request({ type: "leave" }), delay(GOODBYE_MS)]);
    session.close();
  }
}

/** Resolves to the exit status. */
export async function visit(link: string, options: VisitOptions): Promise<number> {
  // A bad link is reported before any program is started.
  const server = serverOf(link);
  const interrupted = interruption();
  const standIn = await Promise.race([startStandIn(options), interrupted]);
  if (typeof standIn === "number") return standIn;
  try {
    const ends = standIn?.failed ? [interrupted, standIn.failed] : [interrupted];
    const name = options.name ?? [...(standIn?.name ?? "")].slice(0, LIMITS.nameLength).join("");
    const session = await Promise.race([join(link, name || undefined), ...ends]);
    return typeof session === "number" ? session : await stay(session, server, standIn, options, ends);
  } finally {
    await standIn?.close?.();
  }
}
