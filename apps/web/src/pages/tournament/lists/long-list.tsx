import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../../ui/words";

/** More than this is slow to send and to draw, for each of hundreds of phones. */
const SHOWN_AT_FIRST = 32;
const SEARCHED_FROM = 13;

function plain(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/[\p{M}\s]/gu, "")
    .toLowerCase();
}

interface LongListProps<Item> {
  readonly items: readonly Item[];
  /** What an item is found by. */
  readonly textOf: (item: Item) => string;
  /** Whether it is shown however far down it is. */
  readonly isOwn?: (item: Item) => boolean;
  readonly children: (shown: readonly Item[]) => VNode;
}

/** The top of a list, with a search and a way to see the rest when it is long enough to need them. */
export function LongList<Item>({ items, textOf, isOwn, children }: LongListProps<Item>): VNode {
  const [typed, setTyped] = useState("");
  const [showsAll, setShowsAll] = useState(false);
  const wanted = plain(typed);
  const found = wanted ? items.filter((item) => plain(textOf(item)).includes(wanted)) : items;
  const shown = showsAll ? found : found.filter((item, index) => index < SHOWN_AT_FIRST || isOwn?.(item));
  return (
    <>
      {(items.length >= SEARCHED_FROM || typed) && (
        <input
          type="search"
          aria-label={t("Find a name")}
          placeholder={t("Find a name")}
          value={typed}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
      )}
      {shown.length > 0 && children(shown)}
      <p role="status" class="muted">
        {wanted && found.length === 0 && t("Nothing here has that name.")}
      </p>
      {(shown.length < found.length || (showsAll && found.length > SHOWN_AT_FIRST)) && (
        <button type="button" class="button" onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? t("Show fewer") : t("Show all {count}", { count: found.length })}
        </button>
      )}
    </>
  );
}
