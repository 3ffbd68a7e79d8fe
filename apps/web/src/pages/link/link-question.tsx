import type { LinkPreview } from "@shadowdrop/protocol";
import type { VNode } from "preact";
import { useUrls } from "../../game/site/site";
import { Problem } from "../../ui/problem";
import { useFocus } from "../../ui/use-focus";
import type { Task } from "../../ui/use-task";
import { locale, rich, t } from "../../ui/words";

function historyOf({ rounds, hasMoreRounds, rating, hasChosenName }: LinkPreview["history"]): string[] {
  const played = hasMoreRounds
    ? t("thing given up|over {rounds, plural, one {# round} other {# rounds}}", { rounds })
    : t("thing given up|{rounds, plural, one {# round} other {# rounds}}", { rounds });
  return [
    ...(hasChosenName ? [t("thing given up|that name")] : []),
    ...(rounds > 0 ? [played] : []),
    ...(rating ? [t("thing given up|a rating of {rating}", { rating: String(Math.round(rating.value)) })] : []),
  ];
}

interface QuestionProps {
  readonly preview: LinkPreview;
  readonly task: Task;
  readonly onLink: () => void;
}

/** Says whom this device would become and what it would give up, and asks. */
export function LinkQuestion({ preview, task, onLink }: QuestionProps): VNode {
  const urls = useUrls();
  const { becomes, current, hasWayBack } = preview;
  const history = historyOf(preview.history);
  return (
    <>
      <h1 ref={useFocus<HTMLHeadingElement>()} tabIndex={-1}>
        {rich("Play here as {name}?", { name: <bdi>{becomes.name}</bdi> })}
      </h1>
      <p class="muted">{t("Go on only if that is you. Whoever made the code sees what you play here.")}</p>
      {history.length > 0 && (
        <p class="link-warning" role="alert">
          {rich("This device plays as {name}, and gives up {things}.", {
            name: <bdi>{current.name}</bdi>,
            things: <b>{new Intl.ListFormat(locale()).format(history)}</b>,
          })}{" "}
          {hasWayBack
            ? t("Nothing is deleted, and that player's recovery key or another of their devices leads back.")
            : rich("Nothing is deleted, but the only way back is to {makeARecoveryKey} first.", {
                makeARecoveryKey: <a href={urls.devices}>{t("link within a sentence|make a recovery key")}</a>,
              })}
        </p>
      )}
      <div class="row">
        <button type="button" class="button primary" aria-busy={task.isBusy} onClick={onLink}>
          {history.length > 0 ? t("Link anyway") : t("Link this device")}
        </button>
        <a class="button" href={urls.home}>
          {t("Cancel")}
        </a>
      </div>
      <Problem text={task.problem} />
    </>
  );
}
