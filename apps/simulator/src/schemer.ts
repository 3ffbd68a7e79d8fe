import { otherSeat, SEATS } from "@shadowdrop/engine";
import { liveMatch, liveRound, type Request, type RoomState } from "@shadowdrop/protocol";
import { Person } from "./person";
import type { Page } from "./world/page";

const TRICKS = [
  "powers",
  "accomplice",
  "clock",
  "settings",
  "neverReady",
  "notYet",
  "stayAway",
  "dropOut",
  "walkOut",
] as const;

/** Someone who would win, or keep their seat, by any request, power, silence or timing. The seed picks their tricks. */
export class Schemer extends Person {
  private readonly tricks = new Set(TRICKS.filter(() => this.world.chance.happens(0.3)));

  protected override wish(page: Page, room: RoomState): Request | null {
    const trick = this.trick(page, room);
    if (trick) return trick;
    const honest = super.wish(page, room);
    const holdsUp = this.tricks.has("neverReady") && (liveMatch(room) !== null || room.queue.length > 0);
    return holdsUp && honest?.type === "ready" ? null : honest;
  }

  private trick({ view: { seat, phase } }: Page, room: RoomState): Request | null {
    const { chance } = this.world;
    const tries = (trick: (typeof TRICKS)[number], probability: number): boolean =>
      this.tricks.has(trick) && chance.happens(probability);
    const match = liveMatch(room);
    const isBetweenRounds = match !== null && !liveRound(room);
    const isHeldFor = (match?.rounds ?? 0) > 0 || room.queue.length > 0;

    if (seat !== null && phase === "countdown" && isHeldFor) {
      if (tries("notYet", 0.9)) return { type: "ready", ready: false };
      if (tries("dropOut", 0.5)) this.goAway(chance.between(300, 2000));
    }
    if (seat !== null && isBetweenRounds && tries("stayAway", 0.3))
      this.goAway(chance.pick([5000, 25_000, 55_000, 80_000]));
    if (seat !== null && match && tries("walkOut", 0.02)) return { type: "stand" };
    if (match && tries("clock", 0.1)) {
      const ms = chance.pick([0, 1, 3_600_000]);
      return {
        type: "clock",
        command: chance.pick([{ type: "set", ms }, { type: "pause" }, { type: "start" }] as const),
      };
    }

    const victim = seat === null ? chance.pick(SEATS) : otherSeat(seat);
    if (isBetweenRounds && tries("powers", 0.2)) {
      const member = room.seats[victim]?.member ?? "";
      return chance.pick<Request>([
        { type: "freeSeat", seat: victim },
        { type: "freeSeat", seat: victim },
        { type: "endMatch" },
        { type: "remove", member },
      ]);
    }
    if (room.host !== this.device.guest.id) return null;
    if (match && seat !== null && tries("accomplice", 0.2))
      return { type: "makeHost", member: chance.pick(room.members).id };
    if (room.queue.length === 0 || seat === null || !tries("settings", 0.4)) return null;
    const arrival = room.settings.arrival === "instant" ? "queued" : "instant";
    return { type: "configure", settings: chance.happens(0.8) ? { public: !room.settings.public } : { arrival } };
  }
}
