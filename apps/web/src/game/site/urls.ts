/** Every address in the app, as a path from the host's root. Put an origin in front for a link to share. */
export interface Urls {
  readonly home: string;
  readonly solo: string;
  readonly bot: string;
  readonly devices: string;
  /** Where a device becomes another's player. Without a code, the page asks for one. */
  link(code?: string): string;
  room(code: string): string;
  projector(code: string): string;
  tournament(code: string): string;
  hall(code: string): string;
  readonly newTournament: string;
  readonly leaderboard: string;
  profile(id: string): string;
  replay(id?: string | null): string;
  replayFile(id: string): string;
  /** `api("rooms")` is `/api/rooms`. */
  api(route: string): string;
  /** Anything else that the server serves, such as `favicon.svg`. */
  path(rest: string): string;
}

export function urlsOf({ basePath }: { readonly basePath: string }): Urls {
  const path = (rest: string): string => `${basePath}/${rest}`;
  return {
    home: path(""),
    solo: path("solo"),
    bot: path("bot"),
    devices: path("devices"),
    link: (code) => path(code ? `link/${encodeURIComponent(code)}` : "link"),
    room: (code) => path(`r/${encodeURIComponent(code)}`),
    projector: (code) => path(`r/${encodeURIComponent(code)}/projector`),
    tournament: (code) => path(`t/${encodeURIComponent(code)}`),
    hall: (code) => path(`t/${encodeURIComponent(code)}/hall`),
    newTournament: path("t"),
    leaderboard: path("leaderboard"),
    profile: (id) => path(`p/${encodeURIComponent(id)}`),
    replayFile: (id) => path(`api/replays/${encodeURIComponent(id)}`),
    replay: (id) => path(id ? `replay/${encodeURIComponent(id)}` : "replay"),
    api: (route) => path(`api/${route}`),
    path,
  };
}
