import {
  type Draft,
  isIn,
  isOpen,
  nextPhase,
  obstacleToPairing,
  stageInPlay,
  standingsOf,
  type TablePlace,
  type TournamentState,
  tablesToChoose,
} from "@shadowdrop/tournament";
import { driftOf } from "./parts/drift";
import { listed, nameIn, namesIn, versus } from "./parts/names";

/** The one thing to do next. With `wait`, the label is of what comes after, and `detail` says why not yet. */
export interface NextStep {
  readonly act: "wait" | "pair" | "pairAgain" | "start" | "choose" | "showPodium";
  readonly label: string;
  readonly headline: string;
  readonly detail: string;
  /** The table to choose for. */
  readonly place?: TablePlace;
}

function beforeStart(tournament: TournamentState): NextStep {
  const entered = tournament.entrants.filter(({ out }) => !out);
  const awaited = entered.filter((entrant) => !isIn(entrant)).map(({ id }) => id);
  const label = "Pair stage 1";
  const headline = entered.length
    ? `${entered.length - awaited.length} of ${entered.length} checked in`
    : "Waiting for entrants";
  const obstacle = obstacleToPairing(tournament);
  if (obstacle) return { act: "wait", label, headline, detail: obstacle.message };
  const detail =
    awaited.length > 0
      ? `Pairing now leaves out ${namesIn(tournament, awaited)}.`
      : "You see the pairs before anyone else does.";
  return { act: "pair", label, headline, detail };
}

function withDraft(tournament: TournamentState, draft: Draft): NextStep {
  const stage = tournament.stages.length + 1;
  const { joined, left } = driftOf(tournament, draft);
  const changes = [
    ...(joined.length > 0 ? [`${namesIn(tournament, joined)} checked in`] : []),
    ...(left.length > 0 ? [`${namesIn(tournament, left)} dropped out`] : []),
  ];
  if (changes.length === 0) {
    const detail = "Only organisers see the pairs. Starting sends everyone to their table.";
    return { act: "start", label: `Start stage ${stage}`, headline: `Stage ${stage} is paired`, detail };
  }
  const obstacle = obstacleToPairing(tournament);
  return {
    act: obstacle ? "wait" : "pairAgain",
    label: "Pair again",
    headline: "The pairs are out of date",
    detail: `Since they were made, ${changes.join(", and ")}. ${obstacle?.message ?? ""}`.trim(),
  };
}

export function nextStepOf(tournament: TournamentState): NextStep {
  const { stages, draft, finishedAt } = tournament;
  if (finishedAt !== null) {
    const first = stages.length > 0 ? standingsOf(tournament).filter(({ rank }) => rank === 1) : [];
    const winners = listed(first.map(({ player }) => nameIn(tournament, player)));
    const detail =
      first.length === 0
        ? "Nothing was played."
        : `${winners} ${first.length > 1 ? "share first place" : "won"}. You can still change any result.`;
    return { act: "showPodium", label: "Show the podium", headline: "Finished", detail };
  }
  if (draft) return withDraft(tournament, draft);
  if (stages.length === 0) return beforeStart(tournament);

  const [undecided] = tablesToChoose(tournament);
  if (undecided) {
    const { place, players } = undecided;
    const headline = `Nobody came to table ${place.table}`;
    const detail = `The bracket needs a winner of ${versus(tournament, players)}.`;
    return { act: "choose", label: "Choose who goes on", headline, detail, place };
  }
  const phase = nextPhase(tournament);
  const isCutNext = phase === "bracket" && stages.at(-1)?.phase === "swiss";
  const label = isCutNext ? `Pair the top ${tournament.settings.cut}` : `Pair stage ${stages.length + 1}`;
  const open = stageInPlay(tournament)?.tables.filter(isOpen) ?? [];
  if (open.length > 0) {
    const headline = `${open.length} ${open.length > 1 ? "tables" : "table"} still playing`;
    const matches = open.map(({ players }) => versus(tournament, players));
    // Any stage of a bracket may turn out to be its last.
    const isSureToGoOn = isCutNext || (phase !== null && phase !== "bracket");
    const detail = `Waiting for ${listed(matches, 2)}.`;
    return { act: "wait", label: isSureToGoOn ? label : "Waiting for results", headline, detail };
  }
  const headline = `Stage ${stages.length} is over`;
  const obstacle = obstacleToPairing(tournament);
  if (obstacle) return { act: "wait", label, headline, detail: `${obstacle.message} Let someone in, or end early.` };
  return { act: "pair", label, headline, detail: "Every result is in. Change any that is wrong before you pair." };
}
