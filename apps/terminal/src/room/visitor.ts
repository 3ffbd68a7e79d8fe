import { setTimeout as delay } from "node:timers/promises";
import { autoplay, openRoom, type RoomSession, stayReady } from "@shadowdrop/client";
import { type Request, refusalText } from "@shadowdrop/protocol";
import WebSocket from "ws";
import type { Account } from "../api";
import { Failure } from "../failure";
import { awaitView, joined } from "../join";
import type { Screen } from "../screen/screen";
import { harmless } from "../screen/text";
import type { StandIn } from "../stand-in";
import { watchRatings } from "./ratings";
import { roomPage } from "./room-page";
import { printTranscript } from "./transcript";

const GOODBYE_MS = 1000;

export interface Manner {
  /** Null if the output is not a terminal. */
  readonly screen: Screen | null;
  readonly standIn: StandIn | null;
  readonly personPlays: boolean;
  readonly watch: boolean;
  /** How many rounds to stay for, in all rooms together. */
  readonly rounds: number;
}

/** Throws a Failure that begins with `what` if the room refuses. */
export async function insist(session: RoomSession, request: Request, what: string): Promise<void> {
  const refusal = await session.request(request);
  if (refusal) throw new Failure(`${what} ${refusalText(refusal)}`);
}

/** One guest, in one room at a time: shown on the screen or as a transcript, and played by the keys or by a bot. */
export class Visitor {
  /** Resolves to the exit status once enough rounds have ended. */
  readonly hasSeenEnough: Promise<number>;
  /** To be printed once the screen has been given back. */
  farewell: string | null = null;
  private enough: (status: number) => void = () => undefined;
  private readonly endedRounds = new Set<string>();
  private stay: { readonly session: RoomSession; readonly stops: readonly (() => void)[] } | null = null;

  constructor(
    readonly account: Account,
    readonly manner: Manner,
  ) {
    this.hasSeenEnough = new Promise((resolve) => {
      this.enough = resolve;
    });
  }

  /** A line of the transcript. A screen has its own way to say the same. */
  note(text: string): void {
    if (!this.manner.screen) console.log(`* ${harmless(text)}`);
  }

  /** Leaves the room that it is in, enters this one and takes a seat if it is to play. */
  async enter(code: string, whileAlone?: string): Promise<RoomSession> {
    await this.leave();
    const { server, token } = this.account;
    const link = `${server}/r/${code}`;
    const session = await joined(openRoom(link, { token, WebSocket }), link);
    const stops = [this.show(session, whileAlone), this.countRounds(session), ...this.letBotPlay(session)];
    this.stay = { session, stops };
    await this.sit(session);
    return session;
  }

  /** Settles only by failing: when the room turns the guest away for good, or a bot loses its seat. */
  async remain(session: RoomSession): Promise<never> {
    await awaitView(session, ({ seat }) => this.manner.standIn && seat === null);
    throw new Failure("The bot has lost its seat.");
  }

  async leave(): Promise<void> {
    const { stay } = this;
    if (!stay) return;
    this.stay = null;
    for (const stop of stay.stops) stop();
    this.manner.standIn?.roundOver?.();
    await Promise.race([stay.session.request({ type: "leave" }), delay(GOODBYE_MS)]);
    stay.session.close();
  }

  private show(session: RoomSession, whileAlone: string | undefined): () => void {
    const { screen, personPlays } = this.manner;
    if (!screen) return printTranscript(session, process.stdout);
    const { ratings, stop } = watchRatings(session, this.account.server);
    screen.show(roomPage(session, { personPlays, ratings, whileAlone }));
    return stop;
  }

  private countRounds(session: RoomSession): () => void {
    const before = session.view.phase === "ended" ? session.view.room?.round?.id : null;
    return session.subscribe(({ room }) => {
      if (room?.round?.result && room.round.id !== before) this.endedRounds.add(room.round.id);
      if (this.endedRounds.size >= this.manner.rounds) this.enough(0);
    });
  }

  private letBotPlay(session: RoomSession): (() => void)[] {
    const { standIn } = this.manner;
    if (!standIn) return [];
    return [
      autoplay(session, standIn.playerForRound),
      stayReady(session),
      session.subscribe(({ phase }) => phase !== "playing" && standIn.roundOver?.()),
    ];
  }

  private async sit(session: RoomSession): Promise<void> {
    const { standIn, personPlays, watch } = this.manner;
    if (watch || !(standIn || personPlays)) return;
    // The seat is there already at a table, after a quick match, and after a run that was killed.
    const request: Request = { type: session.view.seat === null ? "sit" : "takeControl" };
    if (standIn) await insist(session, request, "The bot cannot sit down.");
    // With no seat free, a person watches.
    else await session.request(request);
  }
}
