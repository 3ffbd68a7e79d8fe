import type { Cell } from "../csv";
import type { PairingRecord, ResultRecord, StandingRecord } from "./records";

/** A spreadsheet's columns, in order, by their headings. */
export type Columns<Row> = Readonly<Record<string, (row: Row) => Cell | undefined>>;

const SHARE_DECIMALS = 6;

function rounded(share: number): number {
  return Number(share.toFixed(SHARE_DECIMALS));
}

function yesOrNo(isSo: boolean | undefined): string {
  return isSo ? "yes" : "no";
}

function outcomeOf({ winner, players }: ResultRecord): string {
  if (players[1] === null) return "bye";
  return winner === null ? "drawn" : winner === "neither" ? "both lost" : "won";
}

export const PAIRING_COLUMNS: Columns<PairingRecord> = {
  stage: ({ stage }) => stage,
  table: ({ table }) => table,
  phase: ({ phase }) => phase,
  "bracket match": ({ match }) => match,
  room: ({ room }) => room,
  "player 1": ({ names }) => names[0],
  "player 2": ({ names }) => names[1],
  "player 1 id": ({ players }) => players[0],
  "player 2 id": ({ players }) => players[1],
};

export const RESULT_COLUMNS: Columns<ResultRecord> = {
  ...PAIRING_COLUMNS,
  "player 1 rounds": ({ score }) => score[0],
  "player 2 rounds": ({ score }) => score[1],
  "drawn rounds": ({ draws }) => draws,
  outcome: outcomeOf,
  winner: ({ winner, names }) => (typeof winner === "number" ? names[winner] : null),
  "winner id": ({ winner, players }) => (typeof winner === "number" ? players[winner] : null),
  "player 1 absent": ({ absent }) => yesOrNo(absent[0]),
  "player 2 absent": ({ absent }) => yesOrNo(absent[1]),
  "decided by": ({ source }) => source,
  replays: ({ rounds }) => rounds.map(({ replay }) => replay).join(" "),
};

export const STANDING_COLUMNS: Columns<StandingRecord> = {
  rank: ({ rank }) => rank,
  player: ({ name }) => name,
  "player id": ({ player }) => player,
  points: ({ points }) => points,
  won: ({ won }) => won,
  drawn: ({ drawn }) => drawn,
  lost: ({ lost }) => lost,
  "opponents' match share": ({ opponentsMatchShare }) => rounded(opponentsMatchShare),
  "round share": ({ scoreShare }) => rounded(scoreShare),
  "opponents' round share": ({ opponentsScoreShare }) => rounded(opponentsScoreShare),
  dropped: ({ dropped }) => yesOrNo(dropped),
};
