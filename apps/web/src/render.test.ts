import { createRoomState } from "@shadowdrop/protocol";
import { expect, it } from "vitest";
import { tournamentOf } from "./game/testing/tournaments";
import { editionOf, PAGE_PATHS, renderPage } from "./render";
import { ROUTES } from "./routes";

const site = {
  basePath: "/games/sd",
  origin: "https://example.org",
  lanOrigin: null,
  build: "1",
  language: "en",
  languages: ["en"],
  locale: "en",
};
const manifest = {
  main: { file: "assets/main.js", name: "main", css: ["assets/main.css"] },
  solo: { file: "assets/solo.js", name: "solo-page", imports: ["main", "play"] },
  play: { file: "assets/play.js", imports: ["engine"] },
  engine: { file: "assets/engine.js", imports: ["play"] },
  bot: { file: "assets/bot.js", name: "bot-page" },
};
const edition = editionOf("en", manifest, {});

const room = createRoomState("ABC234", 0);
const guest = { id: "ada", name: "Ada" };
const rating = { value: 1662.3, deviation: 290.3, provisional: true, rounds: 1 };
const player = { ...guest, rating };
const point = { at: 5, rounds: 1, rating: 1662.3, piecesPerSecond: 1.5, rowsSentPerMinute: 12 };
const round = { id: "kept", opponent: { id: "b".repeat(20), name: "Bo" }, outcome: "won", reason: "resign" };
const profile = {
  player,
  isOwn: true,
  record: null,
  tournaments: [{ code: "ABC234", name: "Cup", rank: 2, entrants: 8, endedAt: 5 }],
  charts: { rated: [point, point], unrated: [] },
  recent: { rounds: [{ ...round, startedAt: 0, endedAt: 5, rating: null, hasReplay: true }], earlier: null },
};
const entry = { player: "ada", name: "Ada", timeMs: 41_200, rank: 1, tries: 3, run: "kept" };
const table = { entries: [entry], players: 1, own: { tries: 3, entry, above: null }, endsAt: 86_400_000 };
const days = { day: "1970-01-02", today: "1970-01-02", days: [{ day: "1970-01-01", winner: entry, ownMs: null }] };
const maker = { player: "ada", name: "Ada", mark: 41_200, run: "kept" };
const visit = {
  challengeBoard: async (board, { period }) => ({ board, ...table, ...(period ? { period } : days) }),
  challengeLink: async (id) => (id === "kept" ? { id, mode: "dig", seed: 1, maker, answers: [], viewer: null } : null),
  date: () => 5,
  player: async () => player,
  profile: async (id) => ({ id, profile: id === "kept" ? profile : null, rank: null, dateMs: 5 }),
  leaderboard: async () => ({ players: [player] }),
  guest: async () => guest,
  enterRoom: async () => ({ room, guest }),
  tournament: async () => ({ tournament: tournamentOf({}, 5).begin().state, guest, now: 5 }),
  publicTournament: () => visit.tournament(),
  replay: async (id) => (id === "kept" ? { name: "Ada", mode: "dig", mark: 41_200 } : null),
  now: () => 5,
};
const answerAt = (path, params) => PAGE_PATHS.find((each) => each.path === path).answer(visit, params);

async function pageOf(kind) {
  const { path } = ROUTES[kind];
  return path === null
    ? { kind, what: "room" }
    : (await answerAt(path, { code: room.code, id: "kept", board: "dig" })).page;
}

it.each(Object.keys(ROUTES))(
  "renders %s under the base path, with nothing that a strict policy refuses",
  async (kind) => {
    const page = await pageOf(kind);
    expect(page.kind).toBe(kind);
    const html = await renderPage(page, site, edition);
    const addresses = [...html.matchAll(/ (?:href|src|action)="([^"]*)"/g)].map((match) => match[1]);
    expect(addresses).toContain("/games/sd/assets/main.css");
    expect(addresses.filter((address) => !address.startsWith("/games/sd/"))).toEqual([]);
    expect(html).toContain('content="https://example.org/games/sd/preview.png"');
    expect(html).not.toMatch(/ style=|<style|"data:|<script(?! type="(module" src|application\/json))/);
  },
);

it.each([
  ["home", "A falling-block duel", false],
  ["room", "Room ABC234", true],
  ["projector", "Room ABC234 on the big screen", true],
])("heads %s as its row says", async (kind, title, noindex) => {
  const html = await renderPage(await pageOf(kind), site, edition);
  expect(html).toContain(`<title>${title} · Shadowdrop</title>`);
  expect(html.includes('content="noindex"')).toBe(noindex);
});

it.each([
  ["/r/:code", { code: "ABC234" }, { status: 200, page: { kind: "room", room, guest, now: 5 } }],
  ["/r/:code", { code: "abc234" }, { redirect: "/r/ABC234" }],
  ["/r/:code/projector", { code: "abc234" }, { redirect: "/r/ABC234/projector" }],
  ["/leaderboard/:board/:period?", { board: "daily" }, { status: 404, page: { kind: "missing", what: "page" } }],
  ["/c/:id", { id: "gone" }, { status: 404, page: { kind: "challenge", viewer: player, link: null } }],
  ["/replay/:id?", {}, { status: 200, page: { kind: "replay", id: null } }],
  ["/replay/:id?", { id: "gone" }, { status: 404, page: { kind: "missing", what: "replay" } }],
  [
    "/p/:id",
    { id: "gone" },
    { status: 404, page: { kind: "profile", id: "gone", profile: null, rank: null, dateMs: 5 } },
  ],
])("answers %s with %j", async (path, params, answer) => {
  expect(await answerAt(path, params)).toEqual(answer);
});

it("preloads a page's chunk and all that it imports, and no other page's", async () => {
  const preloads = (await renderPage({ kind: "solo" }, site, edition)).matchAll(
    /modulepreload" href="[^"]*\/(\w+)\.js/g,
  );
  expect([...preloads].map((match) => match[1])).toEqual(["solo", "play", "engine"]);
});

it("embeds any name as inert data", async () => {
  const page = { kind: "home", player: { ...player, name: "</script><!--<img src=x>$&" } };
  const html = await renderPage(page, site, edition);
  expect(JSON.parse(/id="page-data">(.*?)<\/script>/.exec(html)[1])).toEqual({ page, site });
  expect(html).not.toContain("<img src=x");
});
