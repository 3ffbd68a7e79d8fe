import type { LinkPreview } from "@shadowdrop/protocol";
import type { VNode } from "preact";
import { useUrls } from "../../game/site/site";
import { Problem } from "../../ui/problem";
import { useFocus } from "../../ui/use-focus";
import type { Task } from "../../ui/use-task";

function historyOf({ rounds, hasMoreRounds, rating, hasChosenName }: LinkPreview["history"]): string[] {
  return [
    ...(hasChosenName ? ["that name"] : []),
    ...(rounds > 0 ? [`${hasMoreRounds ? "over " : ""}${rounds} ${rounds === 1 ? "round" : "rounds"}`] : []),
    ...(rating ? [`a rating of ${Math.round(rating.value)}`] : []),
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
        Play here as <bdi>{becomes.name}</bdi>?
      </h1>
      <p class="muted">Go on only if that is you. Whoever made the code sees what you play here.</p>
      {history.length > 0 && (
        <p class="link-warning" role="alert">
          This device plays as <bdi>{current.name}</bdi>, and gives up{" "}
          <b>{new Intl.ListFormat("en-GB").format(history)}</b>. Nothing is deleted,{" "}
          {hasWayBack ? (
            "and that player's recovery key or another of their devices leads back."
          ) : (
            <>
              but the only way back is to <a href={urls.devices}>make a recovery key</a> first.
            </>
          )}
        </p>
      )}
      <div class="row">
        <button type="button" class="button primary" aria-busy={task.isBusy} onClick={onLink}>
          {history.length > 0 ? "Link anyway" : "Link this device"}
        </button>
        <a class="button" href={urls.home}>
          Cancel
        </a>
      </div>
      <Problem text={task.problem} />
    </>
  );
}
