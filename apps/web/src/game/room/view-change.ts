import type { RoomView } from "@shadowdrop/client";

function sameBut<Value extends object>(a: Value, b: Value, ...skipped: (keyof Value)[]): boolean {
  return (Object.keys(a) as (keyof Value)[]).every((key) => a[key] === b[key] || skipped.includes(key));
}

/**
 * Whether nothing but batches lies between two views, and none of them topped a player out. Most views are such,
 * and the page around the boards need not render for them: the boards are drawn from the session at every frame.
 */
export function onlyBoardsMoved(before: RoomView, after: RoomView): boolean {
  if (!before.room?.round || !after.room?.round || after.room.round.result) return false;
  const [was, is] = [before.room.round, after.room.round];
  return (
    sameBut(before, after, "room") &&
    sameBut(before.room, after.room, "position", "round") &&
    sameBut(was, is, "play") &&
    was.play.boards.every((board, seat) => board.toppedOutAt === is.play.boards[seat]?.toppedOutAt)
  );
}
