import { packAction } from "@shadowdrop/engine";
import { acceptBatch, arrival, createRoomState, decide, dueEvent, LIMITS, lastActionId, reduceRoom, seatOf } from "..";

/** A room driven by the reducers alone. A guest's id is their name. The first to arrive is the host. */
export class Table {
  now = 1_000_000;
  room = createRoomState("ABC234", this.now);
  entries = [];
  #ids = 0;

  constructor(...names) {
    for (const name of names) this.arrive(name);
  }

  log(...events) {
    const dice = { seed: () => 1, id: () => `round${++this.#ids}` };
    const due = () => dueEvent(this.room, { now: this.now, dice, excused: false });
    for (let event = events.shift() ?? due(); event; event = events.shift() ?? due()) {
      const entry = { ...event, at: this.now };
      this.entries.push(entry);
      this.room = reduceRoom(this.room, entry);
    }
    return this;
  }

  arrive(name) {
    return this.log(...arrival(this.room, { id: name, name }, LIMITS.members));
  }

  depart(name) {
    return this.log({ type: "departed", member: name, forGood: false });
  }

  wait(ms) {
    this.now += ms;
    return this.log();
  }

  /** Returns the refusal's code, or null. */
  ask(name, type, fields = {}) {
    const asking = { room: this.room, member: name, controller: { tab: name, page: name }, now: this.now };
    const decision = decide(asking, { type, ...fields });
    if (typeof decision === "string") return decision;
    this.log(...decision);
    return null;
  }

  seat(...names) {
    for (const name of names) this.ask(name, "sit");
    return this;
  }

  countDown() {
    for (const name of this.seated) this.ask(name, "ready", { ready: true });
    return this;
  }

  start() {
    return this.countDown().wait(LIMITS.countdownMs);
  }

  /** Plays one action a millisecond from now. */
  act(name, kind) {
    const seat = seatOf(this.room, name);
    const { number, play, startsAt } = this.room.round;
    const actions = [packAction(++this.now - startsAt, kind)];
    const accepted = acceptBatch(
      this.room,
      seat,
      { round: number, prevActionId: lastActionId(play.boards[seat]), actions },
      this.now,
    );
    this.entries.push(accepted.entry);
    this.room = accepted.room;
    return this.log();
  }

  topOut(name) {
    while (this.room.round.play.boards[seatOf(this.room, name)].piece) this.act(name, "hardDrop");
    return this;
  }

  resign(name) {
    return this.ask(name, "resign", { round: this.room.round.number });
  }

  /** Plays a round for each name, which that player wins. */
  win(...winners) {
    for (const winner of winners) this.start().resign(this.seated.find((name) => name !== winner));
    return this;
  }

  get seated() {
    return this.room.seats.map((occupant) => occupant?.member ?? null);
  }

  get lines() {
    return this.room.log.map(({ name, text }) => (name ? `${name} ${text}` : text));
  }
}

/** Ann hosts and plays Bob; Cy and Di watch. */
export function club(settings = {}) {
  const table = new Table("Ann", "Bob", "Cy", "Di").seat("Ann", "Bob");
  table.ask("Ann", "configure", { settings });
  return table;
}
