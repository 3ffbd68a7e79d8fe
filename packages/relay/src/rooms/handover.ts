import { SEATS } from "@shadowdrop/engine";
import { LIMITS, type RoomEvent, type RoomState } from "@shadowdrop/protocol";
import { RELAY_LIMITS } from "../limits";
import type { Audience } from "./audience";
import { controllerOf, newestPageOf } from "./presence";

/** Passes a seat whose page has gone to another page of the same guest, as when the copy of a tab is closed. */
export class Handover {
  /** By seat, since when its page has been gone while another was connected. */
  private readonly strandedSince: (number | null)[] = [null, null];

  constructor(private readonly audience: Audience) {}

  get isWaiting(): boolean {
    return this.strandedSince.some((since) => since !== null);
  }

  /** While `excused`, the page may simply not have reconnected yet. */
  due(room: RoomState, now: number, excused: boolean): RoomEvent[] {
    return SEATS.flatMap((seat): RoomEvent[] => {
      const { member = "", controller } = room.seats[seat] ?? {};
      const isGone = controller && !this.audience.find((each) => each.controls(room, seat));
      const heir = isGone ? newestPageOf(this.audience, member) : undefined;
      const since = excused ? now : (this.strandedSince[seat] ?? now);
      const isDue = now - since >= RELAY_LIMITS.handOverMs;
      this.strandedSince[seat] = heir && !isDue ? since : null;
      if (!heir || !controller || !isDue) return [];
      heir.standsIn = { tab: controller.tab, until: now + LIMITS.absenceGraceMs };
      return [{ type: "controlTaken", seat, controller: controllerOf(heir) }];
    });
  }
}
