import type { RoomSession } from "@shadowdrop/client";
import type { RoomSettings } from "@shadowdrop/protocol";
import { post } from "../api";
import { insist, type Visitor } from "../room/visitor";

/** What the options of `--open` choose. */
export type HostSettings = Partial<
  Pick<RoomSettings, "firstTo" | "overflow" | "arrival" | "attack" | "public" | "rated">
>;

async function stay(visitor: Visitor, session: RoomSession, clockMs: number | undefined): Promise<never> {
  if (clockMs !== undefined)
    await insist(session, { type: "clock", command: { type: "set", ms: clockMs } }, "Cannot set the clock.");
  return visitor.remain(session);
}

export async function visitRoom(visitor: Visitor, code: string, clockMs: number | undefined): Promise<never> {
  return stay(visitor, await visitor.enter(code), clockMs);
}

export async function hostRoom(visitor: Visitor, settings: HostSettings, clockMs: number | undefined): Promise<never> {
  const { code } = await post(visitor.account, "rooms", {}, ["code"]);
  const link = `${visitor.account.server}/r/${code}`;
  const session = await visitor.enter(code, `Invite: ${link}`);
  await insist(session, { type: "configure", settings }, "Cannot set the room up.");
  // Only now, so that nobody who follows it starts a round under other rules.
  visitor.note(`The room's link is ${link}`);
  visitor.farewell = visitor.manner.screen && `The room's link is ${link}`;
  return stay(visitor, session, clockMs);
}
