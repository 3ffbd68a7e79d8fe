import type { RefusalCode } from "@shadowdrop/protocol";
import type { Snapshot, StoredLog } from "./store";

const CODE_LENGTH = 6;

export interface LoggedState {
  /** Six capitals and digits. */
  readonly code: string;
  /** How many entries it reflects. */
  readonly position: number;
}

/** Takes a stored state to the version after its own. */
type Upgrade = (older: never) => object;

/** What tells the things of one kind from the rest, in storage and between nodes. */
export interface KindName {
  readonly name: string;
  /** Up to four capitals, put before a code to make its key. */
  readonly keyPrefix: string;
}

/** A kind of thing that is a reducer, a log, an owner and an audience. */
export interface LogKind<State extends LoggedState, Entry> extends KindName {
  /** The first takes version 1 to 2. A released one is never changed. */
  readonly upgrades: readonly Upgrade[];
  /** For a code that nothing of this kind has. */
  readonly unknown: RefusalCode;
  reduce(state: State, entry: Entry): State;
  encodeEntry(entry: Entry): Uint8Array;
  decodeEntries(bytes: Uint8Array): Entry[];
  /** Whether nothing to come needs the entries up to here, so that this state can stand for them. */
  isAtRest(state: State): boolean;
}

export function keyOf({ keyPrefix }: KindName, code: string): string {
  return keyPrefix + code;
}

/** Null for a key of another kind. */
export function codeIn({ keyPrefix }: KindName, key: string): string | null {
  return key.slice(0, -CODE_LENGTH) === keyPrefix ? key.slice(-CODE_LENGTH) : null;
}

/** The version lies among the state's own fields, so that a node of the first release can read it during an upgrade. */
export function writeSnapshot<State extends LoggedState>(
  kind: LogKind<State, unknown>,
  state: State,
  notes?: unknown,
): Snapshot {
  return { position: state.position, text: JSON.stringify({ version: kind.upgrades.length + 1, ...state, notes }) };
}

/** Throws if its snapshot is from a later version, which this one would spoil. */
export function readLog<State extends LoggedState>(
  kind: LogKind<State, unknown>,
  { snapshot, chunks }: StoredLog,
): StoredLog<State> {
  const { version = 1, notes, ...stored } = JSON.parse(snapshot);
  const known = kind.upgrades.length + 1;
  if (version > known) {
    throw new Error(
      `The ${kind.name} ${stored.code} is from a newer version of Shadowdrop (snapshot ${version}; this one knows ${known}), and was left untouched`,
    );
  }
  const upgraded = kind.upgrades.slice(version - 1).reduce((state, upgrade) => upgrade(state as never), stored);
  return { snapshot: upgraded, chunks, notes };
}

export function readSnapshot<State extends LoggedState>(kind: LogKind<State, unknown>, text: string): State {
  return readLog(kind, { snapshot: text, chunks: [] }).snapshot;
}
