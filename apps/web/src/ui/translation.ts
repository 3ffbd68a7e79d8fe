import { options } from "preact";

/** What a translator has done to one element's own text. */
interface Translation {
  /** Our text nodes, which stay in place but empty, with what each should say. */
  readonly originals: Map<Node, string>;
  readonly standIns: Set<Node>;
}

const translations = new WeakMap<Node, Translation>();

function restore(parent: Node): void {
  const translation = translations.get(parent);
  if (!translation) return;
  translations.delete(parent);
  for (const node of translation.standIns) (node as ChildNode).remove();
  for (const [text, data] of translation.originals) text.nodeValue = data;
}

function noteTranslations(records: readonly MutationRecord[]): void {
  for (const { target, removedNodes, nextSibling } of records) {
    for (const text of removedNodes) {
      const translation = translations.get(target) ?? { originals: new Map(), standIns: new Set() };
      if (!(text instanceof Text) || text.parentNode || translation.standIns.has(text)) continue;
      translations.set(target, translation);
      if (!translation.originals.has(text)) translation.originals.set(text, text.data);
      text.data = "";
      target.insertBefore(text, nextSibling?.parentNode === target ? nextSibling : null);
    }
  }
  for (const { target, addedNodes } of records) {
    const translation = translations.get(target);
    for (const node of addedNodes)
      if (/^(#text|FONT)$/.test(node.nodeName) && !translation?.originals.has(node)) translation?.standIns.add(node);
  }
  // "Show original" takes the stand-ins away.
  for (const { target } of records)
    if (![...(translations.get(target)?.standIns ?? [])].some((node) => node.parentNode)) restore(target);
}

function restoreRendered(records: readonly MutationRecord[]): void {
  const parents = records.map(({ target }) => {
    const parent = target instanceof Text ? (target.parentNode ?? target) : target;
    translations.get(parent)?.originals.delete(target);
    return parent;
  });
  parents.forEach(restore);
}

/**
 * A browser's Translate swaps text nodes for its own, and Preact goes on writing to those that it took out. This keeps
 * them in the page, and shows an element's own text again whenever a render changes it, for the translator to redo.
 */
export function surviveTranslation(root: Element): void {
  const noteForeign = (records: readonly MutationRecord[]): void => {
    noteTranslations(records);
    observer.takeRecords();
  };
  const observer = new MutationObserver(noteForeign);
  observer.observe(root, { subtree: true, childList: true, characterData: true });
  // Changes are told apart by when they are made: all of Preact's are made in here.
  options.debounceRendering = (render) =>
    queueMicrotask(() => {
      noteForeign(observer.takeRecords());
      render();
      restoreRendered(observer.takeRecords());
      observer.takeRecords();
    });
}
