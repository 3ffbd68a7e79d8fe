import { openTournament, type RoomSession, type TournamentSession, type TournamentView } from "@shadowdrop/client";
import { liveRound } from "@shadowdrop/protocol";
import { entryOf, isIn } from "@shadowdrop/tournament";
import WebSocket from "ws";
import { Failure } from "../failure";
import { awaitView, joined } from "../join";
import type { Visitor } from "../room/visitor";
import { newsOf, roomToPlayIn } from "./entrant";
import { tournamentPage } from "./tournament-page";

const isFinished = ({ tournament }: TournamentView): boolean => typeof tournament?.finishedAt === "number";

/** Someone who has an entry comes back to it, and to its name once the tournament has begun. */
async function checkIn(session: TournamentSession): Promise<void> {
  const { tournament, guest } = session.view;
  const entrant = tournament && entryOf(tournament, guest?.id);
  const hasBegun = !!tournament?.stages.length;
  if (entrant && (isFinished(session.view) || (hasBegun && isIn(entrant)))) return;
  const refusal = await session.request({ type: "join", name: entrant && hasBegun ? entrant.name : guest?.name });
  if (refusal) throw new Failure(`Cannot enter the tournament. ${refusal.message}`);
}

function followNews(visitor: Visitor, session: TournamentSession, link: string): void {
  let told: string[] = [];
  let toldOf: unknown;
  const tell = (view: TournamentView): void => {
    if (view.tournament === toldOf || !view.tournament) return;
    toldOf = view.tournament;
    const news = newsOf(view);
    for (const line of news) if (!told.includes(line)) visitor.note(line);
    told = news;
    const isEntered = entryOf(view.tournament, view.guest?.id)?.out === null;
    if (isFinished(view)) visitor.farewell = visitor.manner.screen && [...news, link].join("\n");
    else visitor.farewell = isEntered ? `Your entry stays. To play on, come back to ${link}` : null;
  };
  tell(session.view);
  session.subscribe(tell);
}

/** Resolves once the tournament has done with the table. Leaving would resign a round that is still being finished. */
async function tableDone(session: TournamentSession, room: RoomSession, code: string): Promise<void> {
  await awaitView(session, (view) => roomToPlayIn(view) !== code);
  await Promise.race([
    awaitView(room, (view) => !view.room || !liveRound(view.room)),
    awaitView(session, roomToPlayIn),
  ]);
}

/** Enters, unless it is only to watch, and plays at each table. Resolves to the exit status when the tournament is over. */
export async function enterTournament(visitor: Visitor, code: string): Promise<number> {
  const { server, token } = visitor.account;
  const { screen, watch } = visitor.manner;
  const link = `${server}/t/${code}`;
  const session = await joined(openTournament(link, { token, WebSocket }), link);
  if (!watch) await checkIn(session);
  followNews(visitor, session, link);
  for (;;) {
    screen?.show(tournamentPage(session));
    const view = await awaitView(session, (each) => isFinished(each) || (!watch && roomToPlayIn(each)));
    const table = isFinished(view) ? null : roomToPlayIn(view);
    if (table === null) return 0;
    const room = await visitor.enter(table);
    screen?.ring();
    await Promise.race([tableDone(session, room, table), visitor.remain(room)]);
    await visitor.leave();
  }
}
