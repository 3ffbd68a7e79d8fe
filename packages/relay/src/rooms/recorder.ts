import { type Action, type Pair, SEATS, type Seat } from "@shadowdrop/engine";
import type { Entry, Match, MatchRecord, RoomRound, RoomState, RoundRecord } from "@shadowdrop/protocol";
import { encodeBinary, type Replay, verifyReplay } from "@shadowdrop/replay";
import type { Services } from "./services";

const RETRY_MS = 2000;

/** A round, a match or a table that has ended, and what its records need of the room just after. */
interface Ending {
  readonly room: Pick<RoomState, "code" | "createdAt" | "position" | "match" | "round" | "table">;
  readonly at: number;
  /** Null for a match or a table. */
  readonly actions: Pair<readonly Action[]> | null;
}

interface Notes {
  readonly actions: Pair<Action[]>;
  readonly unfiled: Ending[];
}

function endingOf(
  { code, createdAt, position, match, round }: RoomState,
  at: number,
  actions: Ending["actions"],
): Ending {
  return { room: { code, createdAt, position, match, round }, at, actions };
}

/** Collects a round's actions from the log, and files each finished round, match and table in the archive. */
export class Recorder {
  private actions: Pair<Action[]>;
  private readonly unfiled: Ending[];
  private filing: Promise<void> | null = null;
  private retryAt = 0;

  /** `notes` are an earlier recorder's, if the room's snapshot has any. */
  constructor(
    notes: unknown,
    private readonly services: Services,
    private readonly allFiled: () => void,
  ) {
    const { actions, unfiled } = (notes ?? { actions: [[], []], unfiled: [] }) as Notes;
    this.actions = actions;
    this.unfiled = unfiled;
  }

  notes(): Notes {
    return { actions: this.actions, unfiled: this.unfiled };
  }

  /** Until then the only record is the log, or a snapshot with these notes. */
  get isFiled(): boolean {
    return this.unfiled.length === 0;
  }

  actionCount(seat: Seat): number {
    return this.actions[seat].length;
  }

  /** `room` is as it is after the entry. */
  observe(entry: Entry, room: RoomState): void {
    if (entry.type === "batch") {
      for (const action of entry.actions) this.actions[entry.seat].push(action);
    } else if (entry.type === "matchEnded") {
      this.unfiled.push(endingOf(room, entry.at, null));
    } else if (entry.type === "tableDecided") {
      const ending = endingOf(room, entry.at, null);
      this.unfiled.push({ ...ending, room: { ...ending.room, table: room.table } });
    } else if (entry.type === "roundEnded" || entry.type === "roundCancelled") {
      if (entry.type === "roundEnded") this.unfiled.push(endingOf(room, entry.at, this.actions));
      this.actions = [[], []];
    }
  }

  /** Files what ended at or before a committed position. Never rejects; what fails is tried again by a later call. */
  file(position: number): Promise<void> | null {
    const next = this.unfiled[0];
    if (!this.filing && next && next.room.position <= position && this.services.now() >= this.retryAt) {
      this.filing = this.fileUpTo(position).finally(() => {
        this.filing = null;
      });
    }
    return this.filing;
  }

  private async fileUpTo(position: number): Promise<void> {
    for (let next = this.unfiled[0]; next && next.room.position <= position; next = this.unfiled[0]) {
      try {
        await this.store(next);
      } catch (error) {
        this.retryAt = this.services.now() + RETRY_MS;
        this.services.report(error, next.room.code);
        return;
      }
      this.unfiled.shift();
      if (this.isFiled) this.allFiled();
    }
  }

  private async store({ room, at, actions }: Ending): Promise<void> {
    const { archive, dateOf } = this.services;
    if (room.table?.result) {
      const { tournament, stage, id } = room.table.order;
      return archive.storeTableResult(tournament.code, stage, id, room.table.result);
    }
    const { id, players, wins, result, rounds } = room.match as Match;
    const match: MatchRecord = { id, room: room.code, players, wins, result, endedAt: result && dateOf(at) };
    await archive.storeMatch(room.createdAt, match, rounds);
    const { round } = room;
    if (!actions || !round?.result) return;

    const record: RoundRecord = {
      id: round.id,
      room: room.code,
      match: id,
      number: rounds,
      players: round.players,
      result: round.result,
      startedAt: dateOf(round.startsAt),
      endedAt: dateOf(at),
      latenessMs: [round.lateness[0].spentMs, round.lateness[1].spentMs],
      ...(round.rated && { rated: true }),
    };
    const replay = replayOf(round, actions, record);
    const verification = verifyReplay(replay);
    // That would be a bug of ours, and the replay the evidence, so it is stored all the same.
    if (!verification.ok)
      this.services.report(new Error(`Replay ${round.id}: ${verification.error.message}`), room.code);
    await archive.storeRound(record, encodeBinary(replay), round.play.boards);
  }
}

function replayOf(round: RoomRound, actions: Pair<readonly Action[]>, record: RoundRecord): Replay {
  return {
    seed: round.seed,
    rules: round.play.boards[0].rules,
    players: SEATS.map((seat) => ({
      name: round.players[seat].name,
      ...(round.starts[seat].rows && { start: round.starts[seat] }),
      actions: actions[seat],
      latenessMs: record.latenessMs[seat],
    })),
    result: record.result,
    date: new Date(record.startedAt).toISOString(),
  };
}
