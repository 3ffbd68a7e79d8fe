import { LIMITS } from "./limits";

const CAUSES = {
  versionMismatch: "This client and the relay speak different versions of the protocol.",
  unknownRoom: "There is no room with that code.",
  badToken: "A guest token is missing or malformed.",
  removed: "The host has removed you from this room.",
  malformed: "The message is not one that the relay understands.",
  badText: "The name or message is empty or too long.",
  helloFirst: "The first message must be a hello, sent once and promptly.",
  tooFast: "That was too many messages. Wait a moment.",
  roomFull: "The room is full.",
  relayFull: "The relay cannot open any more rooms just now.",
  unavailable: "The relay could not store that. Nothing was changed; it is safe to try again.",
  connectionLost: "The connection was lost before the relay answered.",

  notSeated: "Only a seated player can do that.",
  notInControl: "Another tab controls this seat.",
  noSuchRound: "That round has not started.",
  detached: "These actions do not follow the last one that the relay has.",
  tooEarly: "These actions are ahead of the relay's clock.",
  tooManyActions: "That is more actions than a round allows.",
  illegalAction: "The rules do not allow that action.",

  watchOnly: "This connection can only watch.",
  notHost: "Only the host can do that.",
  noSuchMember: "That person is not in the room.",
  notYourself: "You cannot do that to yourself.",
  notForBots: "That does not apply to a bot.",
  oneBotOnly: "A room can seat one bot.",
  alreadySeated: "You already have a seat.",
  seatsTaken: "Both seats are taken.",
  seatInUse: "Only the host can free the seat of someone who is still here.",
  queueFirst: "Others are queueing for a seat.",
  noQueue: "This room has no queue.",
  roundInProgress: "That has to wait until the round is over.",
  matchInProgress: "That has to wait until the match is over.",
  notPlaying: "You are not playing that round.",
  nobodyToNudge: "There is nobody to nudge just now.",
  muted: "The host has muted you.",
} as const;

export type RefusalCode = keyof typeof CAUSES;

export interface Refusal {
  readonly code: RefusalCode;
  /** The cause, in words fit to show a player. */
  readonly message: string;
}

export function refusal(code: RefusalCode, detail?: string): Refusal {
  const cause = CAUSES[code];
  // A detail may quote the sender, so its length is bounded too.
  return { code, message: detail ? `${cause} ${detail.slice(0, LIMITS.messageLength)}` : cause };
}

/** Whether connecting again would only be refused again. */
export function isFinal({ code }: Refusal): boolean {
  return code === "versionMismatch" || code === "unknownRoom" || code === "badToken" || code === "removed";
}
