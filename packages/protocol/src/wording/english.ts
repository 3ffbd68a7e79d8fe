import { formatCountdown } from "@shadowdrop/clock";
import { ACTION_FAULTS } from "@shadowdrop/engine";
import type { LogCode, LogValues } from "./log-codes";
import type { TextPart } from "./parts";
import type { RefusalCause, RefusalCode, RefusalValues } from "./refusal-codes";

// Released clients show these sentences as `text` and `message`, so those that exist keep their words.

const ROUND_ENDINGS = {
  topOut: "",
  forfeit: " by forfeit",
  resign: " by resignation",
  timeLimit: " at the time limit",
};
const MATCH_ENDINGS = { goal: "", time: " on time", left: " after a seat was left", ended: "" };

/** What follows the name of a line's subject. */
const LINES: { readonly [Code in LogCode]: (values: LogValues[Code]) => TextPart[] } = {
  joined: () => ["joined the room"],
  left: () => ["left the room"],
  renamed: ({ formerName }) => ["is the new name of ", { name: formerName }],
  becameHost: () => ["is now the host"],
  becameStandIn: () => ["stands in for the host"],
  muted: () => ["was muted by the host"],
  unmuted: () => ["may chat again"],
  removed: () => ["was removed by the host"],
  seatTaken: () => ["took a seat"],
  seatLeft: () => ["left their seat"],
  seatFreed: () => ["had their seat freed"],
  seatLost: () => ["made way for the next player"],
  passedOver: () => ["was passed over"],
  queueJoined: () => ["joined the queue"],
  queueLeft: () => ["left the queue"],
  roundWon: ({ round, reason }) => [`won round ${round}${ROUND_ENDINGS[reason]}`],
  roundDrawn: ({ round, reason }) => [`Round ${round} was drawn${ROUND_ENDINGS[reason]}`],
  matchWon: ({ won, lost, reason }) => [`took the match ${won}–${lost}${MATCH_ENDINGS[reason]}`],
  matchDrawn: ({ wins }) => [`The match was drawn ${wins[0]}–${wins[1]}`],
  matchVoid: ({ wins }) => [`The match was cut short at ${wins[0]}–${wins[1]}, with no winner`],
  matchForfeited: ({ loser }) => ["took the match by forfeit, from ", { name: loser }],
  matchStood: ({ won, lost }) => [`took the match ${won}–${lost}, as neither player got ready`],
  settingsChanged: () => ["changed the room's settings"],
  clockSet: ({ ms }) => [`set the clock to ${formatCountdown(ms)}`],
  clockStarted: ({ ms }) => [`started the clock at ${formatCountdown(ms)}`],
  clockPaused: ({ ms }) => [`paused the clock at ${formatCountdown(ms)}`],
  matchClockSet: ({ ms }) => [`The clock is set to ${formatCountdown(ms)} for the match`],
  matchClockStarted: ({ ms }) => [`The clock runs from ${formatCountdown(ms)}`],
  matchClockPaused: ({ ms }) => [`The clock waits at ${formatCountdown(ms)} for a player who is away`],
  clockSetProposed: ({ ms }) => [`asks to set the clock to ${formatCountdown(ms)}`],
  clockStartProposed: () => ["asks to start the clock"],
  clockPauseProposed: () => ["asks to pause the clock"],
  timeCalled: () => ["calls: Time on the Round!"],
};

const REFUSALS: Record<RefusalCode, string> = {
  versionMismatch: "This client and the relay speak different versions of the protocol.",
  unknownRoom: "There is no room with that code.",
  unknownTournament: "There is no tournament with that code.",
  badToken: "A guest token is missing or malformed.",
  foreignOrigin: "This origin is not allowed.",
  removed: "The host has removed you from this room.",
  malformed: "The message is not one that the relay understands.",
  badText: "The name or message is empty or too long.",
  helloFirst: "The first message must be a hello, sent once and promptly.",
  tooFast: "That was too many messages. Wait a moment.",
  roomFull: "The room is full.",
  relayFull: "This server is full, and is opening no new rooms. Try again in a minute.",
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
  notWhenRated: "A rated room cannot have a handicap or a bot.",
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
  atTable: "At a table, only the tournament can do that.",
  tableOver: "The match at this table is over.",
};

const CAUSES: { readonly [Cause in RefusalCause as Cause["cause"]]: (values: Cause) => TextPart[] } = {
  otherVersion: ({ client, relay }) => [`${REFUSALS.versionMismatch} The client has ${client} and the relay ${relay}.`],
  bonusRoom: () => ["This room plays bonus attacks, which need a newer client."],
  signedOut: () => ["This device has been signed out."],
  longBatch: ({ most }) => [`${REFUSALS.malformed} A batch holds at most ${most} actions.`],
  longRequest: ({ most }) => [`A request can have at most ${most} bytes.`],
  neverSent: () => ["There was no connection, so that was not sent."],
  tooLate: () => ["That reached the relay too late, and was not done."],
  emptyName: () => ["A name cannot be empty."],
  emptyMessage: () => ["A message cannot be empty."],
  blankName: () => ["A name cannot be blank: that one has only invisible characters."],
  blankMessage: () => ["A message cannot be blank: that one has only invisible characters."],
  heavyName: () => ["That name is too long to store. Use fewer emoji or accents."],
  heavyMessage: () => ["That message is too long to store. Use fewer emoji or accents."],
  longName: ({ most }) => [`A name can have at most ${most} characters.`],
  longMessage: ({ most }) => [`A message can have at most ${most} characters.`],
  wrongRoomCodes: () => ["Too many wrong room codes from this address. Wait a minute."],
  tooManySockets: () => [`${REFUSALS.tooFast} This address has too many sockets open.`],
  otherLastAction: ({ lastActionId }) => [`${REFUSALS.detached} That is ${lastActionId}.`],
  actionFault: ({ actionId, fault }) => [`${REFUSALS.illegalAction} Action ${actionId}: ${ACTION_FAULTS[fault]}.`],
};

export function withSubject(name: string | null, parts: TextPart[]): TextPart[] {
  return name === null ? parts : [{ name }, " ", ...parts];
}

export function isKnownLine(code: string | undefined): code is LogCode {
  return code !== undefined && Object.hasOwn(LINES, code);
}

export function wordLine<Code extends LogCode>(code: Code, values: LogValues[Code], name: string | null): TextPart[] {
  return withSubject(name, LINES[code](values));
}

export function isKnownRefusal(code: string, { cause }: RefusalValues): boolean {
  return cause === undefined ? Object.hasOwn(REFUSALS, code) : Object.hasOwn(CAUSES, cause);
}

export function wordRefusal(code: RefusalCode, values: RefusalValues): TextPart[] {
  if (values.cause === undefined) return [REFUSALS[code]];
  return (CAUSES[values.cause] as (values: RefusalCause) => TextPart[])(values);
}
