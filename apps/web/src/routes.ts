import type { RoomSnapshot } from "./game/room/use-session";
import type { TableData } from "./game/times/use-table";
import type { TournamentSnapshot } from "./game/tournament/use-tournament";
import { ErrorPage } from "./pages/fault/error";
import { replayPreview, roomPreview } from "./previews";
import { type Params, type Preview, type Route, route, type Visit } from "./route";
import { t } from "./ui/words";

export function pitch(): string {
  return t("A falling-block duel. You both get the same pieces, and the rows you clear rise into the other well.");
}

/** `<shadowdrop-replay>` as one file, which the server's build puts beside the app. */
export const REPLAY_SCRIPT = "shadowdrop-replay.js";

const ROOM_BY_CODE = {
  data: async (visit: Visit, { code = "" }: Params): Promise<RoomSnapshot> => ({
    ...(await visit.enterRoom(code)),
    now: visit.now(),
  }),
  canonical: ({ room }: RoomSnapshot): Params => ({ code: room.code }),
  preview: ({ room }: RoomSnapshot): Preview => roomPreview(room),
  noindex: true,
};

const TOURNAMENT_BY_CODE = {
  data: (visit: Visit, { code = "" }: Params): Promise<TournamentSnapshot> => visit.tournament(code),
  canonical: ({ tournament }: TournamentSnapshot): Params => ({ code: tournament.code }),
  title: ({ tournament }: TournamentSnapshot): string => tournament.settings.name,
  noindex: true,
};

async function tableOf(visit: Visit, ...which: Parameters<Visit["challengeBoard"]>): Promise<TableData> {
  return { viewer: await visit.player(), table: await visit.challengeBoard(...which), dateMs: visit.date() };
}

// A row reaches the server only through its `Visit`.
const TABLE = {
  home: route({
    path: "/",
    load: async () => (await import("./pages/home/home-page")).HomePage,
    data: async (visit) => ({ player: await visit.player() }),
    offline: { player: null },
    title: () => t("A falling-block duel"),
  }),
  solo: route({
    path: "/solo",
    load: async () => (await import("./pages/solo/solo-page")).SoloPage,
    data: async () => ({}),
    offline: {},
    title: () => t("Solo"),
    description: () => t("Play a marathon, a 40-line sprint or a Dig."),
  }),
  daily: route({
    path: "/daily/:day?",
    load: async () => (await import("./pages/daily/daily-page")).DailyPage,
    data: (visit, { day }) => tableOf(visit, "daily", { day }),
    title: () => t("Daily challenge"),
  }),
  challenge: route({
    path: "/c/:id",
    load: async () => (await import("./pages/challenge/challenge-page")).ChallengePage,
    data: async (visit, { id = "" }) => ({ viewer: await visit.player(), link: await visit.challengeLink(id) }),
    isMissing: ({ link }) => !link,
    title: ({ link }) => (link ? t("{name} challenges you", { name: link.maker.name }) : t("Not found")),
    noindex: true,
  }),
  bot: route({
    path: "/bot",
    load: async () => (await import("./pages/bot/bot-page")).BotPage,
    data: async () => ({}),
    offline: {},
    title: () => t("Play a bot"),
    description: () => t("Five opponents, from gentle to ruthless."),
  }),
  duo: route({
    path: "/duo",
    load: async () => (await import("./pages/duo/duo-page")).DuoPage,
    data: async () => ({}),
    offline: {},
    title: () => t("Two on one device"),
  }),
  replay: route({
    path: "/replay/:id?",
    load: async () => (await import("./pages/replay/replay-page")).ReplayPage,
    data: async (visit, { id = null }) => {
      if (id === null) return { id };
      const heading = await visit.replay(id);
      return heading && { id, heading };
    },
    preview: ({ heading }) => (heading ? replayPreview(heading) : null),
    missing: "replay",
    offline: { id: null },
    title: () => t("Replay"),
    description: () => t("Watch a round again, piece by piece."),
  }),
  embed: route({
    path: "/replay/:id/embed",
    load: async () => (await import("./pages/embed/embedded-replay")).EmbeddedReplay,
    script: REPLAY_SCRIPT,
    data: async (visit, { id = "" }) => ({ id, heading: await visit.replay(id) }),
    isMissing: ({ heading }) => !heading,
    title: () => t("Replay"),
    preview: ({ heading }) => heading && replayPreview(heading),
    noindex: true,
    frameable: true,
  }),
  organise: route({
    path: "/t",
    load: async () => (await import("./pages/organise/organise-page")).OrganisePage,
    data: (visit) => visit.guest().then(() => ({})),
    title: () => t("New tournament"),
  }),
  devices: route({
    path: "/devices",
    load: async () => (await import("./pages/devices/devices-page")).DevicesPage,
    data: (visit) => visit.guest().then(() => ({})),
    title: () => t("Your devices"),
    noindex: true,
  }),
  link: route({
    path: "/link/:code?",
    load: async () => (await import("./pages/link/link-page")).LinkPage,
    data: (visit, { code = "" }) => visit.guest().then(() => ({ code })),
    title: () => t("Link this device"),
    noindex: true,
  }),
  room: route({
    path: "/r/:code",
    load: async () => (await import("./pages/room/room-page")).RoomPage,
    ...ROOM_BY_CODE,
    title: ({ room }) => t("Room {code}", { code: room.code }),
    description: () => `${t("Take a seat or watch.")} ${pitch()}`,
  }),
  projector: route({
    path: "/r/:code/projector",
    load: async () => (await import("./pages/projector/projector-page")).ProjectorPage,
    ...ROOM_BY_CODE,
    title: ({ room }) => t("Room {code} on the big screen", { code: room.code }),
    frameable: true,
  }),
  tournament: route({
    path: "/t/:code",
    load: async () => (await import("./pages/tournament/tournament-page")).TournamentPage,
    ...TOURNAMENT_BY_CODE,
  }),
  hall: route({
    path: "/t/:code/hall",
    load: async () => (await import("./pages/hall/hall-page")).HallPage,
    ...TOURNAMENT_BY_CODE,
    data: (visit, { code = "" }) => visit.publicTournament(code),
    frameable: true,
  }),
  profile: route({
    path: "/p/:id",
    load: async () => (await import("./pages/profile/profile-page")).ProfilePage,
    data: (visit, { id = "" }) => visit.profile(id),
    isMissing: ({ profile }) => !profile,
    title: ({ profile }) => profile?.player.name ?? t("Not found"),
    noindex: true,
  }),
  leaderboard: route({
    path: "/leaderboard",
    load: async () => (await import("./pages/leaderboard/leaderboard-page")).LeaderboardPage,
    data: async (visit) => ({ viewer: await visit.player(), ...(await visit.leaderboard()) }),
    title: () => t("Leaderboard"),
  }),
  times: route({
    path: "/leaderboard/:board/:period?",
    load: async () => (await import("./pages/times/times-page")).TimesPage,
    data: async (visit, { board, period = "all" }) =>
      (board === "dig" || board === "sprint") && (period === "week" || period === "all")
        ? tableOf(visit, board, { period })
        : null,
    title: () => t("Leaderboard"),
  }),
  unreachable: route({
    path: null,
    load: async () => (await import("./pages/unreachable/unreachable-page")).UnreachablePage,
    offline: {},
    title: () => t("This page needs the server"),
  }),
  missing: route({
    path: null,
    load: async () => (await import("./pages/missing/missing-page")).MissingPage,
    title: () => t("Not found"),
  }),
  // Part of the entry script, which must show a fault when no other script can be fetched.
  error: route({ path: null, load: async () => ErrorPage, title: () => t("Something went wrong") }),
};

export type PageKind = keyof typeof TABLE;

export type DataOf = { [Kind in PageKind]: (typeof TABLE)[Kind] extends Route<infer Data> ? Data : never };

export type Page<Kind extends PageKind = PageKind> = { readonly kind: Kind } & DataOf[Kind];

/** Typed by kind, so that the compiler knows that `ROUTES[page.kind]` takes `page`. */
export const ROUTES: { readonly [Kind in PageKind]: Route<DataOf[Kind]> } = TABLE;

export function isFrameable(kind: PageKind): boolean {
  return ROUTES[kind].frameable ?? false;
}
