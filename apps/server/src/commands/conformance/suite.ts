import { RULES_VERSION } from "@shadowdrop/engine";
import { verifyBytes } from "@shadowdrop/replay";
import { verdictLine } from "../verify-report";
import { duelCases } from "./duel-cases";
import { faultCases } from "./fault-cases";
import { kickCases } from "./kick-cases";
import { roundCases } from "./round-cases";
import { soloCases } from "./solo-cases";

export interface SuiteOptions {
  readonly seed: number;
  readonly rounds: number;
}

export interface SuiteFile {
  /** From the suite's folder, with forward slashes. */
  readonly file: string;
  readonly text: string;
  /** A replay's line of verdicts.jsonl. */
  readonly verdict: string;
  /** How many replays the suite has. */
  readonly total: number;
}

/** One at a time, and numbered in the order in which a port can take them on. */
export function* replaysOf({ seed, rounds }: SuiteOptions): Generator<SuiteFile> {
  const written = [...soloCases(), ...kickCases(), ...duelCases(seed), ...faultCases()];
  const total = written.length + rounds;
  let number = 0;
  for (const cases of [written, roundCases(seed, rounds)]) {
    for (const { name, text } of cases) {
      const file = `replays/${String(++number).padStart(5, "0")}-${name.replaceAll(" ", "-")}.json`;
      yield { file, text, verdict: verdictLine({ file, ...verifyBytes(Buffer.from(text)) }), total };
    }
  }
}

export function readmeOf({ seed, rounds }: SuiteOptions): string {
  return `# Shadowdrop's conformance suite

For checking another implementation of version ${RULES_VERSION} of the rules, which are in Shadowdrop's docs/rules.md.
It was written by \`shadowdrop conformance --seed ${seed} --rounds ${rounds}\`. One release always writes the same bytes for that.

Play each file of \`replays/\`, and compare what you get with its line of \`verdicts.jsonl\`. That file is what
\`shadowdrop verify --json replays\` prints in this folder. A name says what its case is about. One board comes first,
then every kick, two boards, the faults, and last whole rounds under each combination of the rules.

## A replay

JSON in UTF-8, unless that is its fault.

| Field | Contents |
|---|---|
| \`format\`, \`version\` | \`"shadowdrop-replay"\` and 1 |
| \`seed\` | 0 to 4294967295. It deals both players' pieces |
| \`rules\` | Optional, as is each key: \`overflow\` (\`keep\` or \`trim\`), \`arrival\` (\`instant\` or \`queued\`), \`attack\` (\`plain\` or \`bonus\`). The first of each is the default |
| \`players\` | One or two, each with a \`name\`, \`actions\` and perhaps a \`start\` |
| \`actions\` | Pairs of a time in ms and an action. A player's nth \`receive\` takes the other's nth attack, whatever their times |
| \`start\` | Any of \`rows\`, \`queue\` (pieces dealt before the first bag), \`hold\`, \`lines\`, \`rowsReceived\` (which count for the level) and \`waiting\` (queued rows, topmost first) |
| \`result\` | Optional: a claim, to be checked. Only \`topOut\` can be proved. Another reason stands if the actions prove no result and whoever gave up had not topped out |

Rows run from the top down to the floor. Each is ten of the piece letters, \`G\` for grey and \`.\` for empty.

## A verdict

| Field | Contents |
|---|---|
| \`file\`, \`valid\` | The replay, and whether it is legal and its claim true |
| \`result\` | \`winner\` (seat 0 or 1, or null for a draw) and \`reason\`. Null if undecided, or for one player |
| \`durationMs\` | The time of the last action, or 0 |
| \`players\` | Each board as of its own last action: \`name\`, \`rows\`, \`piece\`, \`hold\`, \`lines\`, \`score\`, \`pieces\` (locks), \`sent\` (each attack's rows) and \`toppedOutAt\` |
| \`piece\` | Its \`kind\` and \`cells\`, or null after a top-out. A cell is [x, y], from the left wall and the floor. Compare them as a set |
| \`error\` | Instead of those three, if not valid: a \`code\`, and for a faulty action its \`player\` and \`action\`, from 0. The \`message\` is for people, and need not match |
`;
}
