import type { ChallengeBoard, ChallengeEntry } from "@shadowdrop/protocol";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { useSite, useUrls } from "../../game/site/site";
import { dailyUrl } from "../../game/times/addresses";
import { printTime, printTries } from "../../game/times/wording";
import { copyFrom } from "../../ui/copy-from";
import { Problem } from "../../ui/problem";
import { useMoment } from "../../ui/use-moment";
import { useTask } from "../../ui/use-task";
import { t } from "../../ui/words";

const COPIED_MS = 2500;

function resultLine({ day, today, players, own, streak = 0 }: ChallengeBoard, entry: ChallengeEntry): string {
  const parts = [
    printTime(entry.timeMs),
    t("number {rank} of {players}", { rank: entry.rank, players }),
    printTries(own.tries),
  ];
  if (day === today && streak > 1)
    parts.push(t("{days, plural, one {# day} other {# days}} running", { days: streak }));
  return parts.join(" · ");
}

/** The player's result, to paste into a chat. */
export function ResultText({
  table,
  entry,
}: {
  readonly table: ChallengeBoard;
  readonly entry: ChallengeEntry;
}): VNode {
  const { origin, lanOrigin } = useSite();
  const link = (lanOrigin ?? origin) + dailyUrl(useUrls());
  const field = useRef<HTMLTextAreaElement>(null);
  const [isCopied, showCopied] = useMoment(COPIED_MS);
  const { problem, run } = useTask();
  const copy = async (): Promise<void> => {
    if (await copyFrom(field.current as HTMLTextAreaElement)) showCopied();
    else throw new Error(t("The browser would not copy it. The text is selected: copy it by hand."));
  };
  const text = [t("Shadowdrop daily, {date}", { date: table.day ?? "" }), resultLine(table, entry), link].join("\n");
  return (
    <div class="daily-result">
      <textarea ref={field} readOnly rows={3} aria-label={t("Your result")} value={text} />
      <button type="button" class="button" aria-live="polite" onClick={() => run(copy)}>
        {isCopied && !problem ? t("Copied") : t("Copy result")}
      </button>
      <Problem text={problem} />
    </div>
  );
}
