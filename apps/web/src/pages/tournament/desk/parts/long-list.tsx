import { withPlainDigits } from "@shadowdrop/clock";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../../../ui/words";

const SEARCHED_FROM = 13;
const PAGE = 40;

interface LongListProps<Item> {
  readonly label: string;
  readonly searchLabel: string;
  readonly items: readonly Item[];
  /** What a search looks in. */
  readonly textOf: (item: Item) => string;
  /** A keyed `li`. */
  readonly children: (item: Item) => VNode;
}

function folded(text: string): string {
  return withPlainDigits(text)
    .normalize("NFD")
    .replace(/[\p{Mark}\s]/gu, "")
    .toLowerCase();
}

/** Rows that can be searched once they are many. The focus stays in a row that moves, or loses the pressed button. */
export function LongList<Item>({ label, searchLabel, items, textOf, children }: LongListProps<Item>): VNode {
  const [search, setSearch] = useState("");
  const [most, setMost] = useState(PAGE);
  const list = useRef<HTMLUListElement>(null);
  const focused = list.current?.querySelector<HTMLElement>(":focus");
  const row = focused?.closest("li");
  useLayoutEffect(() => {
    if (!focused || document.activeElement !== document.body) return;
    const heir = focused.isConnected ? focused : row?.querySelector<HTMLElement>("button:last-of-type");
    heir?.focus({ preventScroll: true });
  });

  const wanted = folded(search);
  const found = wanted ? items.filter((item) => folded(textOf(item)).includes(wanted)) : items;
  return (
    <>
      {(items.length >= SEARCHED_FROM || search !== "") && (
        <input
          type="search"
          aria-label={searchLabel}
          placeholder={searchLabel}
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
      )}
      <ul ref={list} class="desk-list" aria-label={label}>
        {found.slice(0, most).map((item) => children(item))}
      </ul>
      {wanted && found.length === 0 && <p class="muted">{t("Nothing matches that.")}</p>}
      {found.length > most && (
        <button type="button" class="button" onClick={() => setMost(most * 2)}>
          {t("Show more ({count} left)", { count: found.length - most })}
        </button>
      )}
    </>
  );
}
