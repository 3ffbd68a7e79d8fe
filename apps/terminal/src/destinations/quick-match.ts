import { setTimeout as delay } from "node:timers/promises";
import type { RoomSession, RoomView } from "@shadowdrop/client";
import { freeSeatOf } from "@shadowdrop/protocol";
import { post } from "../api";
import type { Visitor } from "../room/visitor";

/** A newcomer finds a waiting room by themselves. Asking again joins two who each wait in their own. */
const ASK_AGAIN_MS = 4000;

function isLooking({ room, seat, connection }: RoomView): boolean {
  return connection === "live" && seat !== null && room !== null && freeSeatOf(room) !== null && room.match === null;
}

/** Resolves to the code of the room to which quick match has moved the guest. */
async function movedOn(visitor: Visitor, session: RoomSession, from: string): Promise<string> {
  for (;;) {
    if (isLooking(session.view)) {
      const answer = await post(visitor.account, "quick-match", { from }, ["code"]).catch(() => null);
      if (answer && answer.code !== from) return answer.code;
    }
    // Only between questions: the move itself takes the seat here away.
    const { seat, connection } = session.view;
    if (connection === "closed" || (visitor.manner.standIn && seat === null)) return visitor.remain(session);
    await delay(ASK_AGAIN_MS);
  }
}

function ringForOpponent(visitor: Visitor, session: RoomSession): void {
  let wasAlone = true;
  session.subscribe(({ room }) => {
    const isAlone = !room || freeSeatOf(room) !== null;
    if (wasAlone && !isAlone) visitor.manner.screen?.ring();
    wasAlone = isAlone;
  });
}

export async function findQuickMatch(visitor: Visitor): Promise<never> {
  let { code } = await post(visitor.account, "quick-match", { moves: true }, ["code"]);
  for (;;) {
    visitor.note(`Quick match in ${visitor.account.server}/r/${code}`);
    const session = await visitor.enter(code, "Looking for an opponent…");
    ringForOpponent(visitor, session);
    code = await movedOn(visitor, session, code);
  }
}
