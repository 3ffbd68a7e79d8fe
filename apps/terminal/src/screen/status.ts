import { otherSeat, type Result, SEATS } from "@shadowdrop/engine";
import {
  endingOf,
  forfeitDeadline,
  freeSeatOf,
  isTableOver,
  LIMITS,
  nextRoundDeadline,
  type RoomRound,
  type RoomState,
} from "@shadowdrop/protocol";
import type { Scene } from "./scene";
import { type Line, widthOf } from "./text";

const ENDINGS: Record<Result["reason"], string> = {
  topOut: "",
  forfeit: " by forfeit",
  resign: " by resignation",
  timeLimit: " at the time limit",
};

function resultText({ room, view }: Scene, { players }: RoomRound, { winner, reason }: Result): string {
  const match = room.match?.result;
  if (room.match && match && endingOf({ wins: room.match.wins, result: match }) === "forfeit") {
    const { id, name } = players[match.winner ?? 0];
    return `${id === view.guest?.id ? "You" : name} won the match by forfeit.`;
  }
  const what = match && match.winner === winner ? "the match" : "the round";
  if (winner === null) return `A draw${ENDINGS[reason]}.`;
  return `${players[winner].id === view.guest?.id ? "You" : players[winner].name} won ${what}${ENDINGS[reason]}.`;
}

function latenessText({ lateness, players }: RoomRound): string {
  const seat = SEATS.find((each) => lateness[each].late);
  if (seat === undefined) return "";
  const seconds = Math.max(0, Math.ceil((LIMITS.latenessMs - lateness[seat].spentMs) / 1000));
  return `${players[seat].name} is late, and forfeits in ${seconds} s`;
}

function nextStepText({ room, view: { seat, phase, guest }, personPlays }: Scene): string {
  if (seat === null) {
    if (!personPlays) return "Watching";
    if (freeSeatOf(room) !== null) return "Enter: take a seat";
    if (room.queue.includes(guest?.id ?? "")) return "In the queue. Enter: leave it";
    return room.settings.winnerStays ? "Enter: join the queue" : "Watching";
  }
  if (room.table && isTableOver(room.table)) return "The match is over";
  if (room.seats[seat]?.ready || !personPlays) {
    return room.seats[otherSeat(seat)] ? "Ready. Waiting for your opponent" : "Ready. Waiting for someone to join";
  }
  if (phase !== "ended" || room.table) return "Enter: get ready";
  return room.settings.firstTo !== null && room.match?.result === null ? "Enter: next round" : "Enter: rematch";
}

function deadlineText(room: RoomState, relayMs: number): string {
  const forfeitAt = forfeitDeadline(room);
  const deadline = forfeitAt ?? nextRoundDeadline(room);
  if (deadline === null) return "";
  return `${forfeitAt === null ? "Next round" : "Away: forfeit"} in ${Math.max(0, Math.ceil((deadline - relayMs) / 1000))} s. `;
}

function situation(scene: Scene): string {
  const { view, room, roundMs } = scene;
  if (view.connection !== "live") return "Reconnecting…";
  const next = deadlineText(room, scene.relayMs) + (room.settings.rated ? "Rated. " : "") + nextStepText(scene);
  if (!room.round) return scene.whileAlone && freeSeatOf(room) !== null ? `${scene.whileAlone}  ${next}` : next;
  if (room.round.result) return `${resultText(scene, room.round, room.round.result)} ${next}`;
  return view.phase === "countdown"
    ? `Starting in ${Math.max(1, Math.ceil(-roundMs / 1000))}`
    : latenessText(room.round);
}

/** The bottom line: the message being typed, a notice, or how things stand and what to do next. */
export function drawStatus(scene: Scene, width: number): Line {
  if (scene.draft === null) return [{ text: scene.notice ?? situation(scene), ink: "accent", bold: true }];
  const prompt = scene.draftIsTime ? "Set clock (MM:SS): " : "Say: ";
  const letters = [...scene.draft].slice(-width);
  const typed = (): Line => [{ text: prompt, ink: "accent" }, { text: `${letters.join("")}_` }];
  while (letters.length > 0 && widthOf(typed()) > width) letters.shift();
  return typed();
}
