import { isOpen, type Outcome, type TablePlace, tableAt } from "@shadowdrop/tournament";
import type { VNode } from "preact";
import { useId, useState } from "preact/hooks";
import { Confirm } from "../../../../ui/confirm";
import { type Closable, Dialog } from "../../../../ui/dialog";
import { Problem } from "../../../../ui/problem";
import { useTask } from "../../../../ui/use-task";
import { t } from "../../../../ui/words";
import type { DeskProps } from "../parts/desk-props";
import { listed, nameIn, versus } from "../parts/names";
import { readResult, type TypedResult, withScore, withWinner } from "./typed-result";

const MOST_NAMED = 12;

/** Enters or changes a table's result. */
export function ResultDialog({
  live,
  place,
  onClose,
}: DeskProps & Closable & { readonly place: TablePlace }): VNode | null {
  const { tournament, view, ask } = live;
  const table = tableAt(tournament, place);
  const group = useId();
  const task = useTask();
  const [unseated, setUnseated] = useState<readonly TablePlace[] | null>(null);
  const [before] = useState(table?.result);
  const mayDraw = table?.match === undefined;
  const [result, setResult] = useState((): TypedResult => {
    const [first, second] = (before ?? view.reports[place.table])?.score ?? [0, 0];
    const winner = mayDraw || before?.winner !== "neither" ? before?.winner : undefined;
    return { score: [String(first), String(second)], draws: String(before?.draws ?? 0), winner };
  });
  if (!table) return null;

  const save = (unseat: boolean): void =>
    task.run(async () => {
      const read = readResult(result);
      if (typeof read === "string") throw new Error(read);
      const failure = await ask({ type: "correct", ...place, ...read, unseat });
      if (!failure) onClose();
      else if (failure.code === "wouldUnseat") setUnseated((failure.values as { tables: TablePlace[] }).tables);
      else throw new Error(failure.message);
    });
  const submit = (event: Event): void => {
    event.preventDefault();
    save(false);
  };
  const choice = (winner: Outcome["winner"], label: string): VNode => (
    <label>
      <input
        type="radio"
        name={group}
        checked={result.winner === winner}
        autofocus={winner === (result.winner === undefined ? 0 : result.winner)}
        onChange={() => setResult(withWinner(result, winner, tournament.stages[place.stage - 1]?.firstTo ?? 1))}
      />
      <span>{label}</span>
    </label>
  );
  const count = (label: string, value: string, change: (typed: string) => TypedResult): VNode => (
    <input
      aria-label={label}
      value={value}
      inputMode="numeric"
      autocomplete="off"
      onFocus={(event) => event.currentTarget.select()}
      onInput={(event) => setResult(change(event.currentTarget.value))}
    />
  );
  const [first = "", second = ""] = table.players.map((id) => nameIn(tournament, id));
  const matches = unseated?.map((each) =>
    t("{pair} (stage {stage})", {
      pair: versus(tournament, tableAt(tournament, each)?.players ?? []),
      stage: each.stage,
    }),
  );
  const now = table.result;
  return (
    <>
      <Dialog
        title={t("Stage {stage}, table {number}", { stage: place.stage, number: place.table })}
        class="desk-dialog"
        onClose={onClose}
      >
        <form onSubmit={submit}>
          <fieldset class="desk-result" aria-label={t("Result")}>
            {choice(0, t("{name} won", { name: first }))}
            {count(t("Rounds won by {name}", { name: first }), result.score[0], (typed) =>
              withScore(result, [typed, result.score[1]], mayDraw),
            )}
            {choice(1, t("{name} won", { name: second }))}
            {count(t("Rounds won by {name}", { name: second }), result.score[1], (typed) =>
              withScore(result, [result.score[0], typed], mayDraw),
            )}
            <div class="row">
              {mayDraw && choice(null, t("result|Draw"))}
              {mayDraw && choice("neither", t("Both lose"))}
            </div>
            <span class="muted" aria-hidden="true">
              {t("Drawn rounds")}
            </span>
            {count(t("Drawn rounds"), result.draws, (draws) => ({ ...result, draws }))}
          </fieldset>
          <p class="muted">
            {isOpen(table) &&
              `${tournament.settings.rated ? t("Saving stops their match, after any rated round in play.") : t("Saving stops their match.")} `}
            {tournament.draft && `${t("You will have to pair the next stage again.")} `}
            {t("Everyone can read this in the log.")}
          </p>
          <div class="desk-dialog-footer">
            {now && !task.isBusy && JSON.stringify(now) !== JSON.stringify(before) && (
              <Problem
                text={t("A result has just come in: {first} {score} {second}. Saving replaces it.", {
                  first,
                  score: now.score.join("–"),
                  second,
                })}
              />
            )}
            <Problem text={task.problem} />
            <button type="submit" class="button primary" aria-busy={task.isBusy}>
              {t("Save result")}
            </button>
          </div>
        </form>
      </Dialog>
      {matches && (
        <Confirm
          title={t("{count, plural, =1 {Strike out a match?} other {Strike out # matches?}}", {
            count: matches.length,
          })}
          loss={t(
            "With this result, these players should not have met: {pairs}. What was played there will not count, and cannot be brought back.",
            { pairs: listed(matches, MOST_NAMED) },
          )}
          verb={t("Strike out")}
          onConfirm={() => save(true)}
          onClose={() => setUnseated(null)}
        />
      )}
    </>
  );
}
