import type { Result } from "@shadowdrop/engine";

/** Each code of a line from the room, with the values that its sentence needs besides the line's `name`. */
export interface LogValues {
  readonly joined: undefined;
  readonly left: undefined;
  readonly renamed: { readonly formerName: string };
  readonly becameHost: undefined;
  readonly becameStandIn: undefined;
  readonly muted: undefined;
  readonly unmuted: undefined;
  readonly removed: undefined;
  readonly seatTaken: undefined;
  readonly seatLeft: undefined;
  readonly seatFreed: undefined;
  readonly seatLost: undefined;
  readonly passedOver: undefined;
  readonly queueJoined: undefined;
  readonly queueLeft: undefined;
  /** `round` counts from 1 within the match. */
  readonly roundWon: { readonly round: number; readonly reason: Result["reason"] };
  readonly roundDrawn: { readonly round: number; readonly reason: Result["reason"] };
  /** `won` and `lost` are the winner's rounds. */
  readonly matchWon: {
    readonly won: number;
    readonly lost: number;
    readonly reason: "goal" | "time" | "left" | "ended";
  };
  /** `wins` is by seat. */
  readonly matchDrawn: { readonly wins: readonly [number, number] };
  readonly matchVoid: { readonly wins: readonly [number, number] };
  readonly matchForfeited: { readonly loser: string };
  readonly matchStood: { readonly won: number; readonly lost: number };
  readonly settingsChanged: undefined;
  /** `ms` is what the table clock then reads, or would, in each of these. */
  readonly clockSet: { readonly ms: number };
  readonly clockStarted: { readonly ms: number };
  readonly clockPaused: { readonly ms: number };
  readonly matchClockSet: { readonly ms: number };
  readonly matchClockStarted: { readonly ms: number };
  readonly matchClockPaused: { readonly ms: number };
  readonly clockSetProposed: { readonly ms: number };
  readonly clockStartProposed: { readonly ms: number };
  readonly clockPauseProposed: { readonly ms: number };
  readonly timeCalled: undefined;
}

/** Which sentence a line from the room is. A newer relay may send others. */
export type LogCode = keyof LogValues;

/** A code with the values that belong to it, if it has any. */
export type CodedLine = {
  [Code in LogCode]: LogValues[Code] extends undefined
    ? { readonly code: Code; readonly values?: undefined }
    : { readonly code: Code; readonly values: LogValues[Code] };
}[LogCode];
