import { randomBytes } from "node:crypto";
import type { AttemptResult, ChallengeBoardId, RunMode } from "@shadowdrop/protocol";
import { decodeReplay, encodeBinary } from "@shadowdrop/replay";
import { nameOf, WITHHELD_NAMES } from "../names";
import type { Database, Tables } from "../schema";
import { CHALLENGE_LIMITS } from "./limits";

/** What tells one run from another, whatever its file's form, labels, ticks and blocked inputs. */
export interface Fingerprint {
  /** A hash of the seed, the inputs and their times. */
  readonly digest: string;
  /** A hash of the seed and the inputs alone. */
  readonly inputs: string;
  /** The times of some evenly spaced inputs. */
  readonly rhythm: readonly number[];
}

/** A finished run that the server has played again. */
export interface VerifiedRun extends Fingerprint {
  readonly mode: RunMode;
  readonly seed: number;
  readonly mark: number;
  /** Its binary replay as far as the finish, with no name or date. */
  readonly bytes: Uint8Array;
}

/** The run that an attempt has taken. */
export interface ProvedRun {
  readonly player: string;
  readonly board: ChallengeBoardId;
  readonly seed: number;
  readonly digest: string;
  readonly result: AttemptResult;
}

export interface WatchableRun extends Pick<VerifiedRun, "mode" | "mark" | "bytes"> {
  readonly name: string;
  readonly endedAt: number;
}

/** In small letters, as is any address that a chat app has mangled and the server has mended. */
export function newId(): string {
  return randomBytes(8).toString("hex");
}

/** The id of an attempt, run or link, as it was pasted or in an address. Null if there is none. */
export function idIn(text: string): string | null {
  return [...text.toLowerCase().matchAll(/(?<![\da-z])[\da-f]{16}(?![\da-z])/g)].at(-1)?.[0] ?? null;
}

export function runRow(id: string, player: string, run: VerifiedRun, dateMs: number): Tables["runs"] {
  const { mode, seed, mark, digest, inputs, bytes } = run;
  const rhythm = JSON.stringify(run.rhythm);
  return {
    id,
    player,
    mode,
    seed,
    mark,
    ended_at: dateMs,
    released_at: null,
    digest,
    inputs,
    rhythm,
    result: null,
    bytes,
  };
}

/** Leaves to the replays' retention those of these runs that are no longer anyone's entry. */
export async function releaseRuns(db: Database, ids: readonly (string | null)[]): Promise<void> {
  for (const id of new Set(ids)) {
    if (id === null || (await db.selectFrom("entries").select("id").where("run", "=", id).executeTakeFirst())) continue;
    await db
      .updateTable("runs")
      .set((eb) => ({ released_at: eb.ref("ended_at") }))
      .where("id", "=", id)
      .execute();
  }
}

/** The solo runs of entries and of challenge links. */
export class Runs {
  constructor(private readonly db: Database) {}

  /** One whose replay is kept, under the name that its player has now. */
  async watchable(id: string): Promise<WatchableRun | null> {
    const run = await this.db
      .selectFrom("runs")
      .leftJoin("guests", "guests.id", "runs.player")
      .leftJoin("withheld", "withheld.id", "runs.player")
      .select(["player", "mode", "mark", "ended_at", "bytes", "name", "reason"])
      .where("runs.id", "=", id)
      .executeTakeFirst();
    if (!run?.bytes || run.reason === "deleted") return null;
    const name = run.reason ? WITHHELD_NAMES.hidden : nameOf(run.player, run.name);
    return { name, mode: run.mode, mark: run.mark, endedAt: run.ended_at, bytes: run.bytes };
  }

  /** In the binary form, under that name. */
  async replay(id: string): Promise<Uint8Array | null> {
    const run = await this.watchable(id);
    if (!run) return null;
    const decoded = decodeReplay(run.bytes);
    if (!decoded.ok) throw new Error(`The stored run ${id} cannot be read: ${decoded.error.message}`);
    const players = decoded.replay.players.map((player) => ({ ...player, name: run.name }));
    return encodeBinary({ ...decoded.replay, players, date: new Date(run.endedAt).toISOString() });
  }

  async proved(attempt: string): Promise<ProvedRun | null> {
    const run = await this.db
      .selectFrom("runs")
      .select(["player", "mode", "seed", "digest", "result"])
      .where("id", "=", attempt)
      .executeTakeFirst();
    return run?.result ? { ...run, board: run.mode as ChallengeBoardId, result: JSON.parse(run.result) } : null;
  }

  /** Other players' runs with the same seed and inputs. */
  async alike({ inputs }: Fingerprint, player: string): Promise<Fingerprint[]> {
    const runs = await this.db
      .selectFrom("runs")
      .select(["digest", "inputs", "rhythm"])
      .where("inputs", "=", inputs)
      .where("player", "!=", player)
      .orderBy("mark")
      .limit(CHALLENGE_LIMITS.comparedRuns)
      .execute();
    return runs.map((run) => ({ ...run, rhythm: JSON.parse(run.rhythm) }));
  }
}
