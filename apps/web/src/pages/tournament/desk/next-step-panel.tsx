import { nextStageAt, type TablePlace } from "@shadowdrop/tournament";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useUrls } from "../../../game/site/site";
import { TimeLeft } from "../../../game/tournament/stage-clock";
import { Confirm } from "../../../ui/confirm";
import { Problem } from "../../../ui/problem";
import { rich, t } from "../../../ui/words";
import { nextStepOf } from "./next-step";
import type { DeskProps } from "./parts/desk-props";
import { followsTheField } from "./parts/drift";
import { useRequest } from "./parts/use-request";
import { ClockControls } from "./tables/clock-controls";
import { ResultDialog } from "./tables/result-dialog";

/** Longer than the gap between two presses that were meant as one. */
const SETTLE_MS = 700;

/** False for a moment after `meaning` changes. The slip guard does not cover keys, or another organiser's press. */
function useSettled(meaning: string): boolean {
  const [settled, setSettled] = useState(meaning);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(meaning), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [meaning]);
  return settled === meaning;
}

export function NextStepPanel({ live }: DeskProps): VNode {
  const { tournament } = live;
  const { draft } = tournament;
  const urls = useUrls();
  const { send, problem, isBusy } = useRequest(live);
  const [choosing, setChoosing] = useState<TablePlace | null>(null);
  const [asking, setAsking] = useState<"pairAgain" | "start" | null>(null);
  const { act, label, headline, detail, place } = nextStepOf(tournament);
  const isSettled = useSettled(`${act} ${label}`);
  const startsAt = nextStageAt(tournament);

  const again = (): void => send({ type: "pair", again: true });
  const pairAgain = (): void => (draft?.swaps.length ? setAsking("pairAgain") : again());
  const press = (): void => {
    if (!isSettled || act === "wait") return;
    if (act === "pair" || act === "start") send({ type: act });
    else if (act === "pairAgain") pairAgain();
    else if (act === "choose") setChoosing(place ?? null);
    else open(urls.hall(tournament.code), "_blank", "noopener");
  };
  return (
    <div class="panel desk-next">
      <div role="status" class={act === "pairAgain" || act === "choose" ? "desk-trouble" : undefined}>
        <h2>{headline}</h2>
        <p id="desk-detail" class="desk-detail">
          {detail}
        </p>
      </div>
      {/* One button for every step, never `disabled`, so that it keeps the focus all evening. */}
      <fieldset aria-label={t("Next step")} aria-disabled={!isSettled || act === "wait"}>
        <button
          type="button"
          class={act === "wait" ? "button large desk-waiting" : "button large primary"}
          aria-describedby="desk-detail"
          aria-busy={isBusy}
          onClick={press}
        >
          {label}
        </button>
      </fieldset>
      <Problem text={problem} />
      {act === "start" && followsTheField(tournament) && (
        <button type="button" class="button small" onClick={pairAgain}>
          {t("Pair again")}
        </button>
      )}
      {act === "pairAgain" && (
        <button type="button" class="button small" onClick={() => setAsking("start")}>
          {t("Start as paired")}
        </button>
      )}
      {startsAt !== null && (
        <p class="row">
          <span>{rich("It starts by itself in {time}", { time: <TimeLeft live={live} deadline={startsAt} /> })}</span>
          <button
            type="button"
            class="button small"
            onClick={() => send({ type: "configure", settings: { breakMs: null } })}
          >
            {t("Wait for me")}
          </button>
        </p>
      )}
      <ClockControls key={tournament.stages.length} live={live} />
      {choosing && <ResultDialog live={live} place={choosing} onClose={() => setChoosing(null)} />}
      {asking === "pairAgain" && draft && (
        <Confirm
          title={t("Pair again?")}
          loss={t("Your swaps are undone. Those kept apart stay apart.")}
          verb={t("Pair again")}
          onConfirm={again}
          onClose={() => setAsking(null)}
        />
      )}
      {asking === "start" && draft && (
        <Confirm
          title={t("Start with these pairs?")}
          loss={`${detail} ${t("Anyone unpaired is left out, and anyone who has dropped out loses.")}`}
          verb={t("verb|Start")}
          onConfirm={() => send({ type: "start" })}
          onClose={() => setAsking(null)}
        />
      )}
    </div>
  );
}
