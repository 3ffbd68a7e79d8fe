import * as must from "@shadowdrop/checks";
import {
  type Action,
  ARRIVAL_RULES,
  ATTACK_RULES,
  DEFAULT_RULES,
  OVERFLOW_RULES,
  RESULT_REASONS,
  type Result,
  type Rules,
  rulesOf,
  type Seat,
  type Start,
  setupFault,
} from "@shadowdrop/engine";
import { describePlayer, quote, refuse } from "./error";
import { REPLAY_VERSION, type Replay, type ReplayPlayer } from "./replay";

const LABEL_LIMIT = 200;
const ISO_DATE = /^\d{4}-\d\d-\d\d(T[\d:.]+(Z|[+-]\d\d:\d\d)?)?$/;

type Fields = Readonly<Record<string, unknown>>;

/** The one thing that the two forms store differently. `listed` is the player's `actions` field. */
type ActionSource = (listed: unknown, seat: Seat, name: string) => Action[];

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function checkVersion(version: unknown): void {
  if (version === REPLAY_VERSION) return;
  if (typeof version !== "number") misfit("version", "a number", version);
  refuse("unsupportedVersion", `the replay is version ${version}, and this program reads version ${REPLAY_VERSION}`);
}

export function misfit(field: string, expected: string, found: unknown): never {
  return refuse("malformed", `${field} must be ${expected}, but is ${found === undefined ? "missing" : quote(found)}`);
}

function oneOf<Option>(field: string, options: readonly Option[], value: unknown): Option {
  if (!options.includes(value as Option)) misfit(field, options.map(quote).join(" or "), value);
  return value as Option;
}

function readRules(rules: unknown): Rules {
  if (!isFields(rules)) misfit("rules", "an object", rules);
  const { overflow = DEFAULT_RULES.overflow, arrival = DEFAULT_RULES.arrival, attack = "plain", ...others } = rules;
  const [unknownRule] = Object.keys(others);
  if (unknownRule !== undefined) refuse("unknownRule", `there is no rule called ${quote(unknownRule)}`);
  return rulesOf({
    overflow: oneOf("the overflow rule", OVERFLOW_RULES, overflow),
    arrival: oneOf("the arrival rule", ARRIVAL_RULES, arrival),
    attack: oneOf("the attack rule", ATTACK_RULES, attack),
  });
}

function readResult(result: unknown): Result | null {
  if (result === null) return null;
  if (!isFields(result)) misfit("result", "an object", result);
  return {
    winner: oneOf<Seat | null>("the result's winner", [0, 1, null], result.winner),
    reason: oneOf("the result's reason", RESULT_REASONS, result.reason),
  };
}

function readStart(fields: unknown, who: string): Start {
  if (!isFields(fields)) misfit(`${who}: start`, "an object", fields);
  const { rows, queue, hold, lines, rowsReceived, waiting } = fields;
  for (const [name, list] of Object.entries({ rows, waiting })) {
    if (list !== undefined && !(Array.isArray(list) && list.every((row) => typeof row === "string"))) {
      refuse("malformed", `${who}: the start's ${name} must be a list of strings`);
    }
  }
  if (queue !== undefined && typeof queue !== "string") misfit(`${who}: the start's queue`, "a string", queue);
  const given = Object.entries({ rows, queue, hold, lines, rowsReceived, waiting }).filter(
    ([, value]) => value !== undefined,
  );
  const start: Start = Object.fromEntries(given);
  const fault = setupFault({ seed: 0, start });
  return fault ? refuse("malformed", `${who}: ${fault}`) : start;
}

function isLabel(value: unknown): value is string {
  return typeof value === "string" && value.length <= LABEL_LIMIT;
}

function readPlayer(player: unknown, seat: Seat, readActions: ActionSource): ReplayPlayer {
  if (!isFields(player)) misfit(`player ${seat + 1}`, "an object", player);
  const { name, start, actions, latenessMs } = player;
  if (!isLabel(name)) misfit(`player ${seat + 1}: name`, `a string of at most ${LABEL_LIMIT} characters`, name);
  return {
    name,
    ...(start != null && { start: readStart(start, describePlayer(seat, name)) }),
    actions: readActions(actions, seat, name),
    ...(typeof latenessMs === "number" && Number.isFinite(latenessMs) && latenessMs >= 0 && { latenessMs }),
  };
}

/** Checks the fields that both forms share. A label of the wrong type is ignored, as an unknown key would be. */
export function readDocument({ seed, rules, players, result, date, mode }: Fields, readActions: ActionSource): Replay {
  if (typeof seed !== "number") misfit("seed", "a number", seed);
  const seedFault = setupFault({ seed });
  if (seedFault) refuse("malformed", seedFault);
  if (!Array.isArray(players)) misfit("players", "a list", players);
  if (players.length < 1 || players.length > 2) {
    refuse("malformed", `a replay has one or two players, and this has ${players.length}`);
  }
  return {
    seed,
    rules: readRules(rules ?? {}),
    players: players.map((player, seat) => readPlayer(player, seat as Seat, readActions)),
    ...(result !== undefined && { result: readResult(result) }),
    ...(isLabel(date) && ISO_DATE.test(date) && { date }),
    ...(isLabel(mode) && { mode }),
  };
}

function isDate(date: string): boolean {
  // As JSON has it, so that a `Date` passes.
  return ISO_DATE.test(JSON.parse(JSON.stringify(date)));
}

/** A reader would refuse the file, or drop the label, if any of these were written. Illegal play can be written. */
function checkWritable({ seed, date, mode, result, players }: Replay): void {
  const aLabel = `a string of at most ${LABEL_LIMIT} characters`;
  must.beWhole("seed", seed, 0, 0xffffffff);
  must.beWhole("players.length", players.length, 1, 2);
  if (date != null) must.be("date", date, isDate, "in ISO 8601");
  if (mode != null) must.be("mode", mode, isLabel, aLabel);
  if (result) must.beOneOf("result.winner", result.winner, [0, 1, null]);
  if (result) must.beOneOf("result.reason", result.reason, RESULT_REASONS);
  for (const [seat, { name, latenessMs, start, actions }] of players.entries()) {
    must.be(`players[${seat}].name`, name, isLabel, aLabel);
    must.beFinite(`players[${seat}].latenessMs`, latenessMs ?? 0, 0);
    must.beList(`players[${seat}].actions`, actions);
    const fault = start && setupFault({ seed, start });
    if (fault) throw new RangeError(`players[${seat}].start: ${fault}`);
  }
}

/** What `readDocument` reads, in a fixed order, with each list of actions in the shape that a form gives it. */
export function writeDocument(replay: Replay, writeActions: (actions: readonly Action[]) => unknown): Fields {
  checkWritable(replay);
  const { seed, rules, date, mode, result } = replay;
  const players = replay.players.map(({ name, latenessMs, start, actions }) => ({
    name,
    latenessMs,
    start,
    actions: writeActions(actions),
  }));
  return { seed, rules: rulesOf(rules), date, mode, result, players };
}
