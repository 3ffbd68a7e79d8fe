import {
  freeSeatOf,
  liveRound,
  openProposal,
  type Request,
  type RoomSettings,
  type RoomState,
  seatOf,
} from "@shadowdrop/protocol";
import { playOn } from "./hands";
import type { Device } from "./world/device";
import { Page, pagesOn, type Tab } from "./world/page";
import type { World } from "./world/world";

const THINK_MS = 500;
const KEEN = 0.7;

export interface Evening {
  readonly code: string;
  readonly isClub: boolean;
  /** What the host sets before anyone plays. */
  readonly terms?: Partial<RoomSettings>;
  /** Once set, people finish the round in play and start nothing new. */
  isOver: boolean;
}

/** Someone at a device, who does what an honest guest might, going only by what their page shows. */
export class Person {
  private readonly frameMs: number;
  /** How likely they are to get ready at each thought. Some keep everyone waiting. */
  private readonly keenness: number;
  private carefulPieces = 0;
  private awayUntil = 0;
  private isRetired = false;

  constructor(
    protected readonly world: World,
    readonly device: Device,
    private readonly evening: Evening,
    private readonly plays: boolean,
  ) {
    const { chance, scheduler } = world;
    this.frameMs = plays ? chance.between(120, 300) : 500;
    this.keenness = (evening.isClub || evening.terms) && chance.happens(evening.terms ? 0.25 : 0.1) ? 0.01 : KEEN;
    device.latencyMs = chance.between(1, 150);
    device.jitterMs = chance.between(0, 100);
    // Once a device is in use, another rate would make its clock jump.
    if (device.wires.length === 0) device.drift = chance.between(-100, 100) / 1e6;
    const think = (): void => {
      if (this.isRetired) return;
      if (!device.isAsleep) this.think();
      scheduler.after(THINK_MS, think);
    };
    this.load();
    scheduler.after(chance.between(0, THINK_MS), think);
  }

  /** Loads the room in a tab. The page was rendered a while before its script runs. */
  load(tab?: Tab): void {
    const { world, device, frameMs } = this;
    const { code } = this.evening;
    const snapshot = world.chance.happens(0.8) ? world.render(device, code) : undefined;
    const loadMs = world.chance.between(20, 1200);
    this.awayUntil = Math.max(this.awayUntil, world.disturb(loadMs) + 1);
    const start = (): void => {
      if (this.isRetired) return;
      if (device.isAsleep) world.scheduler.after(device.asleepUntil - world.now, start);
      else
        playOn(new Page(device, code, { tab, snapshot, frameMs }), () =>
          this.evening.isOver ? 0 : this.carefulPieces,
        );
    };
    world.scheduler.after(loadMs, start);
  }

  /** Closes every tab, and opens a new one after so long. */
  goAway(ms: number): void {
    for (const page of pagesOn(this.device)) page.close();
    this.awayUntil = this.world.disturb(ms);
  }

  /** Leaves this room for good. */
  retire(): void {
    this.isRetired = true;
    for (const page of pagesOn(this.device)) page.close();
  }

  private think(): void {
    const { device, evening, world } = this;
    this.noteTrouble();
    const page = pagesOn(device).at(-1);
    if (!page) {
      if (world.now >= this.awayUntil && !evening.isOver) this.load();
      return;
    }
    const { room, control, connection } = page.view;
    if (!room || connection !== "live" || page.throttleMs !== null) return;
    if (control === "elsewhere" && world.chance.happens(0.5)) void page.session.request({ type: "takeControl" });
    if (evening.isOver) return;
    if (!liveRound(room)) this.carefulPieces = world.chance.between(2, 22);
    const { terms } = evening;
    if (terms && room.roundsStarted === 0 && !room.settings.timed && room.settings.firstTo === null) {
      if (room.host === device.guest.id) void page.session.request({ type: "configure", settings: terms });
      return;
    }
    const request = (evening.isClub ? this.clubWish(room) : null) ?? this.wish(page, room);
    if (!request) return;
    // A message is never given up in doubt, so that what the page says of it can be held to the log.
    void page.session.request(request, request.type === "say" ? { withinMs: 3_600_000 } : {});
    if (request.type === "leave") this.goAway(world.chance.between(3000, 40_000));
  }

  /** A seat can keep time only through a page that is open, and a deeply throttled page only through its socket. */
  private noteTrouble(): void {
    const { device, world } = this;
    const { room } = world.witness.historyOf(this.evening.code);
    const seat = seatOf(room, device.guest.id);
    if (seat === null) return;
    const controller = room.seats[seat]?.controller?.page;
    const page = pagesOn(device).find(({ wire }) => wire && world.witness.hellos.get(wire)?.page === controller);
    const isDormant = pagesOn(device).some(({ throttleMs, wire }) => (throttleMs ?? 0) > 1000 && !wire?.isSound);
    const isReconnecting = pagesOn(device).some(({ view }) => view.control === "here" && view.connection !== "live");
    if (isDormant || (!page && !isReconnecting)) device.trouble(THINK_MS);
  }

  protected wish({ view: { seat, phase } }: Page, room: RoomState): Request | null {
    const { chance, machine } = this.world;
    if (chance.happens(0.01)) return { type: "say", text: `gg </script> 🧱 ${this.world.now}` };
    if (seat === null) {
      if (!this.plays || room.queue.includes(this.device.guest.id) || chance.happens(0.5)) return null;
      if (freeSeatOf(room) !== null && room.queue.length === 0) return { type: "sit" };
      return room.settings.winnerStays ? { type: "queue", queued: true } : null;
    }
    const proposal = openProposal(room, machine.now());
    if (proposal && proposal.seat !== seat && chance.happens(0.02)) return { type: "clock", command: proposal.command };
    if (chance.happens(0.04)) {
      const { countdown } = room.clock;
      if (!countdown?.remainingMs) return { type: "clock", command: { type: "set", ms: chance.between(1000, 15_000) } };
      return { type: "clock", command: { type: countdown.running && chance.happens(0.3) ? "pause" : "start" } };
    }
    if (phase === "countdown") return chance.happens(0.01) ? { type: "ready", ready: false } : null;
    if (phase === "playing") return chance.happens(0.003) ? { type: "resign", round: room.roundsStarted } : null;
    const keenness = room.match?.result === null || this.evening.isClub ? this.keenness : KEEN;
    return !room.seats[seat]?.ready && chance.happens(keenness) ? { type: "ready", ready: true } : null;
  }

  private clubWish(room: RoomState): Request | null {
    const { chance } = this.world;
    if (chance.happens(0.004)) {
      return chance.pick<Request>([{ type: "leave" }, { type: "stand" }, { type: "queue", queued: false }]);
    }
    if (room.host !== this.device.guest.id) return null;
    if (!room.settings.winnerStays || chance.happens(0.01)) {
      const settings = {
        winnerStays: true,
        firstTo: chance.pick([null, 1, 2, 2]),
        timed: chance.happens(0.5),
        overflow: chance.pick(["keep", "trim"] as const),
        arrival: chance.pick(["instant", "queued"] as const),
        attack: chance.pick(["plain", "bonus"] as const),
        handicap: [chance.pick([0, 0, 4]), chance.pick([0, 0, 9])] as const,
      };
      return { type: "configure", settings };
    }
    if (!chance.happens(0.03)) return null;
    const member = chance.pick(room.members).id;
    return chance.pick<Request>([
      { type: "freeSeat", seat: chance.pick([0, 1] as const) },
      { type: "mute", member, muted: !room.muted.includes(member) },
      { type: "makeHost", member },
      { type: "endMatch" },
      room.removed.length === 0 ? { type: "remove", member } : { type: "endMatch" },
    ]);
  }
}
