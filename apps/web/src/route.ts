import type {
  ChallengeBoard,
  ChallengeBoardId,
  ChallengeLink,
  ChallengeQuery,
  Guest,
  Leaderboard,
  PlayerRecord,
  RoomState,
} from "@shadowdrop/protocol";
import type { VNode } from "preact";
import type { ReplayHeading } from "./game/replay-file/heading";
import type { TournamentSnapshot } from "./game/tournament/use-tournament";
import type { MissingData } from "./pages/missing/missing-page";
import type { ProfileData } from "./pages/profile/profile-page";

/** What a page may ask of the server about one request. A rejection is answered as any failed request is. */
export interface Visit {
  /** The visitor. A browser gets its cookie, new or renewed. */
  guest(): Promise<Guest>;
  /** Likewise, with the room whose code this is in any letter case. Rejects if there is no such room. */
  enterRoom(code: string): Promise<{ readonly guest: Guest; readonly room: RoomState }>;
  /** Likewise, with as much of a tournament as the visitor may see. */
  tournament(code: string): Promise<TournamentSnapshot>;
  /** Likewise, with only what anyone may see, even for an organiser. */
  publicTournament(code: string): Promise<TournamentSnapshot>;
  /** Null if there is no such replay. */
  replay(id: string): Promise<ReplayHeading | null>;
  /** The visitor, as `guest` gives them, with their rating. */
  player(): Promise<PlayerRecord>;
  /** A player's page as the visitor may see it. */
  profile(id: string): Promise<ProfileData>;
  leaderboard(): Promise<Leaderboard>;
  /** A ranking as the visitor sees it. Rejects, as a 404, for a day that is none or has not come. */
  challengeBoard(board: ChallengeBoardId, query?: ChallengeQuery): Promise<ChallengeBoard>;
  challengeLink(id: string): Promise<ChallengeLink | null>;
  /** The relay's time. */
  now(): number;
  /** The server's date, in ms since 1970. */
  date(): number;
}

/** What stood in the address for each `:name` in a route's path. */
export type Params = Readonly<Record<string, string | undefined>>;

export type View<Data> = (props: { readonly page: Data }) => VNode;

/** What a chat app shows for a link. */
export interface Preview {
  readonly title: string;
  readonly description: string;
}

interface Heading<Data> {
  readonly title: (data: Data) => string;
  /** The game's pitch, if left out. */
  readonly description?: () => string;
  /** Keeps the page out of search engines. */
  readonly noindex?: boolean;
  /** The title and description, if left out or null. */
  readonly preview?: (data: Data) => Preview | null;
  /** Other sites may frame it, if the operator lets them. Never for a page on which a click can act as the visitor. */
  readonly frameable?: boolean;
  /** A file that the page loads in place of the app. Its view is then only the server's to render. */
  readonly script?: string;
}

interface Served<Data> {
  /** Under the base path. `:name` is a parameter, and the last may be optional: `:name?`. */
  readonly path: string;
  /** All that the first render needs, or null for a 404. It runs on the server, and travels to the browser as JSON. */
  readonly data: (visit: Visit, params: Params) => Promise<Data | null>;
  /** What that 404 says is missing: the page, if left out. */
  readonly missing?: MissingData["what"];
  /** Makes a 404 of a page that says by itself what is missing. */
  readonly isMissing?: (data: Data) => boolean;
  /** The parameters as they should be spelt. A visitor who spelt them otherwise is redirected. */
  readonly canonical?: (data: Data) => Params;
}

interface Stored<Data> {
  /** Makes the page work with the server gone. It is then rendered from this data, at its path without parameters. */
  readonly offline?: Data;
}

/** A page with no path is one that is sent in place of another. */
export type Route<Data> = { readonly load: () => Promise<View<Data>> } & Heading<NoInfer<Data>> &
  Stored<NoInfer<Data>> &
  (Served<NoInfer<Data>> | { readonly path: null });

/** Holds the rest of a row to the data that its view takes. */
export function route<Data extends object>(row: Route<Data>): Route<Data> {
  return row;
}
