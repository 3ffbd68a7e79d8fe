import { formatCountdown } from "@shadowdrop/clock";
import { type Pair, type Result, type Rules, SEATS } from "@shadowdrop/engine";
import { harmless } from "../screen/text";
import type { PlayerArgument } from "./player-argument";
import { type Fixture, mapPair } from "./round";
import { type Score, scoreOf } from "./score";

/** A finished round. Its pairs and its winner are by player. */
export interface RoundRecord extends Fixture {
  readonly winner: 0 | 1 | null;
  readonly reason: Result["reason"];
  readonly durationMs: number;
  readonly pieces: Pair<number>;
  readonly rowsSent: Pair<number>;
  readonly missed: Pair<number>;
  readonly replay: string | null;
}

export interface Settings {
  readonly rounds: number;
  readonly seed: number;
  readonly rules: Rules;
  readonly pace: number | null;
  readonly thinkMs: number;
  readonly limitMs: number;
}

/** What `--json` prints. Nothing in it depends on the time of day or the machine's speed. */
export interface Report extends Score {
  readonly players: Pair<PlayerArgument & { readonly name: string }>;
  readonly settings: Settings;
  /** Why the series ended early, if it did. */
  readonly stopped: string | null;
  readonly rounds: readonly RoundRecord[];
}

export function reportOf(series: Omit<Report, keyof Score>): Report {
  const { players, settings, stopped, rounds } = series;
  return { players, settings, ...scoreOf(rounds.map(({ winner }) => winner)), stopped, rounds };
}

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

export function roundText({ winner, reason, durationMs }: RoundRecord, names: Pair<string>): string {
  const outcome = winner === null ? "a draw" : `${names[winner]} won`;
  return `${outcome} ${reason === "timeLimit" ? "at the limit of" : "in"} ${formatCountdown(durationMs)}`;
}

export function missedText(name: string, missed: readonly string[]): string {
  return `${name} had no reachable move for ${counted(missed.length, "piece")}. It first suggested ${missed[0]}`;
}

function playerText({ rounds }: Report, player: 0 | 1, name: string): string {
  const total = (valueIn: (round: RoundRecord) => number): number =>
    rounds.reduce((sum, round) => sum + valueIn(round), 0);
  const seconds = total(({ durationMs }) => durationMs) / 1000;
  const missed = total((round) => round.missed[player]);
  const figures = [
    `${(total(({ pieces }) => pieces[player]) / seconds).toFixed(2)} pieces a second`,
    `${((60 * total(({ rowsSent }) => rowsSent[player])) / seconds).toFixed(1)} rows sent a minute`,
    ...(missed > 0 ? [`no reachable move for ${counted(missed, "piece")}`] : []),
  ];
  return `${name}: ${figures.join(", ")}`;
}

export function reportText(report: Report): string {
  const { wins, draws, share, interval, rounds, settings } = report;
  if (share === null) return "No round was finished.";
  const names = mapPair(report.players, ({ name }) => name);
  const planned = rounds.length < settings.rounds ? ` of ${settings.rounds}` : "";
  return [
    `${names[0]} ${wins[0]}–${wins[1]} ${names[1]}, with ${counted(draws, "draw")}, in ${counted(rounds.length, "round")}${planned}`,
    `${names[0]} scored ${percent(share)} (95% confidence interval: ${interval.map(percent).join(" to ")})`,
    ...SEATS.map((player) => playerText(report, player, names[player])),
  ]
    .map(harmless)
    .join("\n");
}
