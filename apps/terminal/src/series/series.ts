import { formatCountdown } from "@shadowdrop/clock";
import { otherSeat, type Pair, type Rules, rulesOf, SEATS } from "@shadowdrop/engine";
import { Failure } from "../failure";
import { interruption } from "../interruption";
import { fittingName } from "../stand-in";
import { Trace } from "../tbp/trace";
import { type Contender, startContender } from "./contender";
import type { PlayerArgument } from "./player-argument";
import { Progress } from "./progress";
import { ReplayFolder } from "./replay-folder";
import { missedText, type RoundRecord, reportOf, reportText, roundText, type Settings } from "./report";
import { type Fixture, fixturesOf, mapPair, playFixture, seated } from "./round";

export interface SeriesOptions extends Partial<Rules> {
  readonly rounds: number;
  readonly seed: number;
  readonly pace?: number;
  /** In milliseconds. */
  readonly think: number;
  /** Both in seconds. */
  readonly timeout: number;
  readonly limit: number;
  readonly replays?: string;
  readonly trace?: string;
  readonly json?: boolean;
}

class Series {
  readonly rounds: RoundRecord[] = [];
  readonly settings: Settings;
  /** Null until both have given theirs. */
  names: Pair<string> | null = null;
  private readonly fixtures: readonly Fixture[];
  private readonly replays: ReplayFolder | null;
  private readonly trace: Trace | null;
  private readonly contenders: Pair<Contender>;
  private readonly progress = new Progress();
  private readonly closing = new AbortController();
  private readonly wins: [number, number] = [0, 0];

  constructor(players: Pair<PlayerArgument>, options: SeriesOptions) {
    const { rounds, seed, pace, think: thinkMs, timeout, limit, replays, trace } = options;
    this.settings = { rounds, seed, rules: rulesOf(options), pace: pace ?? null, thinkMs, limitMs: limit * 1000 };
    this.fixtures = fixturesOf(rounds, seed);
    this.replays = replays === undefined ? null : new ReplayFolder(replays, this.fixtures);
    this.trace = trace === undefined ? null : new Trace(trace);
    this.contenders = mapPair(players, (player, i) =>
      startContender(player, { pace, thinkMs, answerWithinMs: timeout * 1000, trace: this.trace?.of(`${i + 1}`) }),
    );
  }

  async play(): Promise<void> {
    const given = mapPair(await Promise.all([this.contenders[0].greet(), this.contenders[1].greet()]), fittingName);
    const names = given[0] === given[1] ? mapPair(given, (name, i) => `${name} (${i + 1})`) : given;
    this.names = names;
    for (const fixture of this.fixtures) await this.playRound(fixture, names);
  }

  async close(): Promise<void> {
    this.closing.abort();
    this.progress.clear();
    await Promise.all(this.contenders.map((contender) => contender.close?.()));
  }

  private async playRound(fixture: Fixture, names: Pair<string>): Promise<void> {
    const { number, seed, seat } = fixture;
    const { rules, limitMs, rounds } = this.settings;
    const title = `Round ${number} of ${rounds}, seed ${seed}`;
    this.trace?.of("-")("#", title);
    const { actions, result, missed, ...figures } = await playFixture(this.contenders, fixture, {
      rules,
      limitMs,
      signal: this.closing.signal,
      onProgress: (timeMs) => this.progress.playing(title, timeMs),
    });
    const players = mapPair(seated(names, fixture), (name, each) => ({ name, actions: actions[each] }));
    const save = (): string | null =>
      this.replays?.save(fixture, { seed, rules, players, result: result instanceof Failure ? null : result }) ?? null;
    if (result instanceof Failure) {
      const file = save();
      const saved = file ? `\nThe round so far is in ${file}` : "";
      throw new Failure(`${title}, at ${formatCountdown(figures.durationMs)}: ${result.message}${saved}`);
    }

    const winner = result.winner === null || seat === 0 ? result.winner : otherSeat(result.winner);
    const counts = mapPair(missed, ({ length }) => length);
    const record: RoundRecord = { ...fixture, winner, reason: result.reason, ...figures, missed: counts, replay: null };
    // The round counts even if its replay cannot be saved.
    this.rounds.push(record);
    if (winner !== null) this.wins[winner]++;
    this.rounds[number - 1] = { ...record, replay: save() };
    this.progress.say(`${title}: ${roundText(record, names)}. Score ${this.wins.join("–")}`);
    for (const i of SEATS) if (counts[i] > 0) this.progress.say(`  ${missedText(names[i], missed[i])}`);
  }
}

/** Resolves to the exit status. However the series ends, once it has begun the finished rounds are reported. */
export async function runSeries(players: Pair<PlayerArgument>, options: SeriesOptions): Promise<number> {
  const interrupted = interruption();
  const series = new Series(players, options);
  let stopped: string | null = "Interrupted";
  try {
    const status = await Promise.race([series.play(), interrupted]);
    if (status === undefined) stopped = null;
    return status ?? 0;
  } catch (error) {
    stopped = (error as Error).message;
    throw error;
  } finally {
    await series.close();
    const { names, settings, rounds } = series;
    if (names) {
      const named = mapPair(players, (player, i) => ({ name: names[i], ...player }));
      const report = reportOf({ players: named, settings, stopped, rounds });
      console.log(options.json ? JSON.stringify(report) : reportText(report));
    }
  }
}
