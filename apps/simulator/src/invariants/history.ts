import { type Entry, type LoggedEvent, type RoomState, reduceRoom } from "@shadowdrop/protocol";

/** All that was ever stored for one room, and the room after each entry: the truth that everyone is held to. */
export class History {
  readonly entries: Entry[] = [];
  /** By position. */
  readonly states: RoomState[];

  constructor(created: RoomState) {
    this.states = [created];
  }

  get room(): RoomState {
    return this.at(this.entries.length);
  }

  at(position: number): RoomState {
    return this.states[position] as RoomState;
  }

  add(entry: Entry): void {
    this.states.push(reduceRoom(this.room, entry));
    this.entries.push(entry);
  }

  /** Each event of one type, with the room just after it. */
  events<Type extends LoggedEvent["type"]>(type: Type): (Extract<LoggedEvent, { type: Type }> & { room: RoomState })[] {
    return this.entries.flatMap((entry, index) =>
      entry.type === type ? [{ ...(entry as Extract<LoggedEvent, { type: Type }>), room: this.at(index + 1) }] : [],
    );
  }

  /** One seat's logged actions in one round. */
  actions(round: number, seat: number): number[] {
    const actions: number[] = [];
    for (const [index, entry] of this.entries.entries()) {
      if (entry.type === "batch" && entry.seat === seat && this.at(index).round?.number === round) {
        actions.push(...entry.actions);
      }
    }
    return actions;
  }
}
