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
import { failureText } from "../../../game/refusals/tournament-failure-text";
import { t } from "../../../ui/words";
import { type Drift, driftOf } from "./parts/drift";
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
  const label = t("Pair stage {stage}", { stage: 1 });
  const headline = entered.length
    ? t("{checkedIn} of {entered} checked in", { checkedIn: entered.length - awaited.length, entered: entered.length })
    : t("Waiting for entrants");
  const obstacle = obstacleToPairing(tournament);
  if (obstacle) return { act: "wait", label, headline, detail: failureText(obstacle) };
  const detail =
    awaited.length > 0
      ? t("Pairing now leaves out {names}.", { names: namesIn(tournament, awaited) })
      : t("You see the pairs before anyone else does.");
  return { act: "pair", label, headline, detail };
}

function driftText(tournament: TournamentState, drift: Drift): string {
  const [joined, left] = [namesIn(tournament, drift.joined), namesIn(tournament, drift.left)];
  const [joinedCount, leftCount] = [drift.joined.length, drift.left.length];
  if (leftCount === 0)
    return t("Since they were made, {joined} {joinedCount, plural, other {checked in}}.", { joined, joinedCount });
  if (joinedCount === 0)
    return t("Since they were made, {left} {leftCount, plural, other {dropped out}}.", { left, leftCount });
  return t(
    "Since they were made, {joined} {joinedCount, plural, other {checked in}}, and {left} {leftCount, plural, other {dropped out}}.",
    { joined, joinedCount, left, leftCount },
  );
}

function withDraft(tournament: TournamentState, draft: Draft): NextStep {
  const stage = tournament.stages.length + 1;
  const drift = driftOf(tournament, draft);
  if (drift.joined.length + drift.left.length === 0) {
    const detail = t("Only organisers see the pairs. Starting sends everyone to their table.");
    return {
      act: "start",
      label: t("Start stage {stage}", { stage }),
      headline: t("Stage {stage} is paired", { stage }),
      detail,
    };
  }
  const obstacle = obstacleToPairing(tournament);
  return {
    act: obstacle ? "wait" : "pairAgain",
    label: t("Pair again"),
    headline: t("The pairs are out of date"),
    detail: `${driftText(tournament, drift)} ${obstacle ? failureText(obstacle) : ""}`.trim(),
  };
}

export function nextStepOf(tournament: TournamentState): NextStep {
  const { stages, draft, finishedAt } = tournament;
  if (finishedAt !== null) {
    const first = stages.length > 0 ? standingsOf(tournament).filter(({ rank }) => rank === 1) : [];
    const winners = listed(first.map(({ player }) => nameIn(tournament, player)));
    const detail =
      first.length === 0
        ? t("Nothing was played.")
        : t(
            "{count, plural, =1 {{winners} won} other {{winners} share first place}}. You can still change any result.",
            { count: first.length, winners },
          );
    return { act: "showPodium", label: t("Show the podium"), headline: t("Finished"), detail };
  }
  if (draft) return withDraft(tournament, draft);
  if (stages.length === 0) return beforeStart(tournament);

  const [undecided] = tablesToChoose(tournament);
  if (undecided) {
    const { place, players } = undecided;
    const headline = t("Nobody came to table {number}", { number: place.table });
    const detail = t("The bracket needs a winner of {pair}.", { pair: versus(tournament, players) });
    return { act: "choose", label: t("Choose who goes on"), headline, detail, place };
  }
  const phase = nextPhase(tournament);
  const isCutNext = phase === "bracket" && stages.at(-1)?.phase === "swiss";
  const label = isCutNext
    ? t("Pair the top {count}", { count: tournament.settings.cut ?? 0 })
    : t("Pair stage {stage}", { stage: stages.length + 1 });
  const open = stageInPlay(tournament)?.tables.filter(isOpen) ?? [];
  if (open.length > 0) {
    const headline = t("{tables, plural, one {# table} other {# tables}} still playing", { tables: open.length });
    const matches = open.map(({ players }) => versus(tournament, players));
    // Any stage of a bracket may turn out to be its last.
    const isSureToGoOn = isCutNext || (phase !== null && phase !== "bracket");
    const detail = t("Waiting for {pairs}.", { pairs: listed(matches, 2) });
    return { act: "wait", label: isSureToGoOn ? label : t("Waiting for results"), headline, detail };
  }
  const headline = t("Stage {stage} is over", { stage: stages.length });
  const obstacle = obstacleToPairing(tournament);
  if (obstacle)
    return { act: "wait", label, headline, detail: `${failureText(obstacle)} ${t("Let someone in, or end early.")}` };
  return { act: "pair", label, headline, detail: t("Every result is in. Change any that is wrong before you pair.") };
}
