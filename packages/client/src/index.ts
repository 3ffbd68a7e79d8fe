export { autoplay, type Player, stayReady } from "./autoplay";
export { createGuest, createRoom, type NewRoom } from "./http";
export type { Memory } from "./memory";
export { type OpenOptions, openRoom, parseRoomLink, runSession, until, type WebSocketClass } from "./open-room";
export { createTournament, type OpenTournamentOptions, openTournament } from "./open-tournament";
export type { SessionOptions } from "./options";
export type { Connect, Socket, SocketListener } from "./reconnecting-socket";
export type { RequestNews } from "./requests";
export { RoomSession } from "./session";
export {
  type RequestFailure,
  TournamentSession,
  type TournamentSessionOptions,
  type TournamentView,
} from "./tournament-session";
export type { Phase, RoomView } from "./view";
