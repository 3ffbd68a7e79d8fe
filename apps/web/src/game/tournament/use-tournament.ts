import { openTournament, type RequestFailure, TournamentSession, type TournamentView } from "@shadowdrop/client";
import type { Guest } from "@shadowdrop/protocol";
import type { TournamentRequest, TournamentState } from "@shadowdrop/tournament";
import { useLayoutEffect, useState } from "preact/hooks";
import { failureText } from "../refusals/tournament-failure-text";
import { useUrls } from "../site/site";
import { keepGuestInTab, replaceTabToken, tabToken } from "../site/tab-guest";

/** What a page of a tournament is rendered from. */
export interface TournamentSnapshot {
  readonly tournament: TournamentState;
  readonly guest: Guest | null;
  /** The relay's time when the snapshot was taken. */
  readonly now: number;
}

export interface LiveTournament {
  readonly session: TournamentSession;
  readonly view: TournamentView;
  /** `view.tournament`, which a page always has. */
  readonly tournament: TournamentState;
  /** False on the server and in the first render. The session then only shows the snapshot, and its time is 0. */
  readonly started: boolean;
  /** Resolves to null once the page shows the effect, or to why not, in the reader's language. Never rejects. */
  ask(request: TournamentRequest): Promise<RequestFailure | null>;
}

function liveTournament(session: TournamentSession, started: boolean): LiveTournament {
  const { view } = session;
  const ask: LiveTournament["ask"] = async (request) => {
    const failure = await session.request(request);
    return failure && { ...failure, message: failureText(failure) };
  };
  return { session, view, tournament: view.tournament as TournamentState, started, ask };
}

function stillSession(snapshot: TournamentSnapshot): TournamentSession {
  const tooEarly = (): never => {
    throw new Error("This session only shows a snapshot. Wait until the page has started.");
  };
  return new TournamentSession({ snapshot, connect: tooEarly, post: tooEarly, now: () => 0, random: () => 0 });
}

function pageAgeMs(): number {
  const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return load?.responseStart ? performance.now() - load.responseStart : 0;
}

/** Takes a page from the snapshot that it was rendered with to a live session, and renders again as its view changes. */
export function useTournament(page: TournamentSnapshot): LiveTournament {
  const path = useUrls().tournament(page.tournament.code);
  const [live, setLive] = useState(() => liveTournament(stillSession(page), false));

  useLayoutEffect(() => {
    let session: TournamentSession;
    let unsubscribe: () => void;
    const open = (snapshot: TournamentSnapshot): void => {
      session = openTournament(location.origin + path, { snapshot, token: tabToken() });
      setLive(liveTournament(session, true));
      unsubscribe = session.subscribe(({ refusal }) => {
        if (refusal?.values?.cause === "signedOut") replaceTabToken();
        else if (refusal?.code === "badToken" && !tabToken()) {
          // The cookie never arrived, though the browser says that it takes them.
          keepGuestInTab();
          return reopen();
        }
        setLive(liveTournament(session, true));
      });
    };
    const close = (): void => {
      unsubscribe();
      session.close();
    };
    const reopen = (): void => {
      const { tournament, view } = liveTournament(session, true);
      close();
      open({ tournament, guest: view.guest, now: session.relayTimeAt(performance.now()) });
    };
    open({ ...page, now: page.now + pageAgeMs() });

    const listening = new AbortController();
    const options = { signal: listening.signal };
    // An open socket would keep the page out of the back/forward cache, so a page that returns needs a new session.
    addEventListener("pagehide", close, options);
    addEventListener("pageshow", ({ persisted }) => persisted && reopen(), options);
    for (const type of ["visibilitychange", "online"]) addEventListener(type, () => session.wake(), options);
    return () => {
      listening.abort();
      close();
    };
  }, [path]);

  return live;
}
