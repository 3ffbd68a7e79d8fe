import type { Round } from "@shadowdrop/engine";
import type { RoomRound, RoomState } from "./state";

// Field by field, so that all rooms share one hidden class. Spreads make many, and reading rooms of many classes costs
// a batch more than the rules do.

export function rebuiltRoom(room: RoomState, position: number, round: RoomRound | null): RoomState {
  return {
    code: room.code,
    createdAt: room.createdAt,
    position,
    host: room.host,
    awayHost: room.awayHost,
    members: room.members,
    former: room.former,
    crowd: room.crowd,
    muted: room.muted,
    removed: room.removed,
    settings: room.settings,
    seats: room.seats,
    queue: room.queue,
    waitingSince: room.waitingSince,
    wait: room.wait,
    roundsStarted: room.roundsStarted,
    round,
    match: room.match,
    standings: room.standings,
    clock: room.clock,
    log: room.log,
    receipts: room.receipts,
    table: room.table,
  };
}

export function rebuiltRound(round: RoomRound, play: Round): RoomRound {
  return {
    id: round.id,
    number: round.number,
    players: round.players,
    seed: round.seed,
    starts: round.starts,
    startsAt: round.startsAt,
    play,
    lateness: round.lateness,
    result: round.result,
    replayStored: round.replayStored,
    rated: round.rated,
  };
}
