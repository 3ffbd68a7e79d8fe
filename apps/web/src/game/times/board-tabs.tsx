import type { ChallengeBoardId, ChallengePeriod } from "@shadowdrop/protocol";
import type { VNode } from "preact";
import { t } from "../../ui/words";
import { useUrls } from "../site/site";
import { boardUrl, dailyUrl } from "./addresses";

interface TabsProps {
  readonly label: string;
  readonly current: string;
  readonly tabs: Readonly<Record<string, readonly [name: string, href: string]>>;
}

/** Links to pages of one family. */
export function Tabs({ label, current, tabs }: TabsProps): VNode {
  return (
    <nav class="board-tabs" aria-label={label}>
      {Object.entries(tabs).map(([id, [name, href]]) => (
        <a key={id} class="button small" href={href} aria-current={id === current ? "page" : undefined}>
          {name}
        </a>
      ))}
    </nav>
  );
}

interface BoardTabsProps {
  readonly current: ChallengeBoardId | "rating";
  readonly period?: ChallengePeriod;
}

export function BoardTabs({ current, period = "week" }: BoardTabsProps): VNode {
  const urls = useUrls();
  const tabs = {
    rating: [t("Rating"), urls.leaderboard],
    dig: [t("mode|Dig"), boardUrl(urls, "dig", period)],
    sprint: [t("mode|Sprint"), boardUrl(urls, "sprint", period)],
    daily: [t("Daily"), dailyUrl(urls)],
  } as const;
  return <Tabs label={t("Leaderboards")} current={current} tabs={tabs} />;
}
