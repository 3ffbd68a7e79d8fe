import { ACTION_FAULTS, type ActionFault, actionKind, actionTime, type Seat } from "@shadowdrop/engine";

/** The kind of fault, for a program to act on. An `ActionFault` comes with the place of the action. */
export type ReplayErrorCode =
  | "empty"
  | "tooLarge"
  | "notAReplay"
  | "truncated"
  | "damaged"
  | "unsupportedVersion"
  | "malformed"
  | "unknownRule"
  | "falseResult"
  | ActionFault;

/** The first fault found. `message` is an English clause, without a capital or a full stop. */
export interface ReplayError {
  readonly code: ReplayErrorCode;
  readonly message: string;
  /** Where the fault is, if it is in an action. Both count from 0, while the message counts from 1. */
  readonly player?: Seat;
  readonly action?: number;
}

/** Carries an error out of nested parsing. The public functions return errors as values. */
export class Refusal extends Error {
  constructor(readonly error: ReplayError) {
    super(error.message);
  }
}

export function refuse(code: ReplayErrorCode, message: string): never {
  throw new Refusal({ code, message });
}

const QUOTE_LIMIT = 40;

/** A value from a file, short enough for a message. */
export function quote(value: unknown): string {
  if (value === undefined) return "nothing";
  if (typeof value === "object" && value !== null) return Array.isArray(value) ? "a list" : "an object";
  if (typeof value !== "string") return String(value);
  return JSON.stringify(value.length > QUOTE_LIMIT ? `${value.slice(0, QUOTE_LIMIT)}…` : value);
}

export function describePlayer(seat: Seat, name: string): string {
  return `player ${seat + 1} (${quote(name)})`;
}

interface ActionPlace {
  readonly seat: Seat;
  readonly name: string;
  readonly index: number;
}

export function actionError(place: ActionPlace, what: string, code: ActionFault | "malformed"): ReplayError {
  const reason =
    code === "malformed" ? 'it must be a whole number of ms and a name, like [120, "left"]' : ACTION_FAULTS[code];
  const message = `${describePlayer(place.seat, place.name)}, action ${place.index + 1} (${what}): ${reason}`;
  return { code, message, player: place.seat, action: place.index };
}

export function describeAction(action: number): string {
  if (!Number.isInteger(action)) return `number ${action}`;
  return `${actionKind(action) ?? `number ${action & 15}`} at ${actionTime(action)} ms`;
}
