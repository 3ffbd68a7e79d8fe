import type { ActionFault } from "@shadowdrop/engine";

/** The kind of a refusal, for a program to act on. A newer relay may send others. */
export type RefusalCode =
  | "versionMismatch"
  | "unknownRoom"
  | "unknownTournament"
  | "badToken"
  | "foreignOrigin"
  | "removed"
  | "malformed"
  | "badText"
  | "helloFirst"
  | "tooFast"
  | "roomFull"
  | "relayFull"
  | "unavailable"
  | "connectionLost"
  | "notSeated"
  | "notInControl"
  | "noSuchRound"
  | "detached"
  | "tooEarly"
  | "tooManyActions"
  | "illegalAction"
  | "watchOnly"
  | "notHost"
  | "noSuchMember"
  | "notYourself"
  | "notForBots"
  | "oneBotOnly"
  | "notWhenRated"
  | "alreadySeated"
  | "seatsTaken"
  | "seatInUse"
  | "queueFirst"
  | "noQueue"
  | "roundInProgress"
  | "matchInProgress"
  | "notPlaying"
  | "nobodyToNudge"
  | "muted"
  | "atTable"
  | "tableOver";

/** The codes that can say more. Each `cause` is one sentence, and the other fields are what it mentions. */
export interface RefusalCauses {
  readonly versionMismatch:
    | { readonly cause: "otherVersion"; readonly client: number; readonly relay: number }
    | { readonly cause: "bonusRoom" };
  readonly badToken: { readonly cause: "signedOut" };
  readonly malformed:
    | { readonly cause: "longBatch"; readonly most: number }
    | { readonly cause: "longRequest"; readonly most: number };
  readonly connectionLost: { readonly cause: "neverSent" } | { readonly cause: "tooLate" };
  readonly badText:
    | { readonly cause: "emptyName" }
    | { readonly cause: "emptyMessage" }
    | { readonly cause: "blankName" }
    | { readonly cause: "blankMessage" }
    | { readonly cause: "heavyName" }
    | { readonly cause: "heavyMessage" }
    | { readonly cause: "longName"; readonly most: number }
    | { readonly cause: "longMessage"; readonly most: number };
  readonly tooFast: { readonly cause: "wrongRoomCodes" } | { readonly cause: "tooManySockets" };
  readonly detached: { readonly cause: "otherLastAction"; readonly lastActionId: number };
  readonly illegalAction: { readonly cause: "actionFault"; readonly actionId: number; readonly fault: ActionFault };
}

export type RefusalCause = RefusalCauses[keyof RefusalCauses];

/** What a refusal's sentence needs besides its code: a cause, or `{}` if the code says it all. Never words. */
export type RefusalValues = RefusalCause | { readonly cause?: undefined };
