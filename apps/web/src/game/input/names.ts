import { useEffect, useState } from "preact/hooks";
import { t } from "../../ui/words";
import { fieldsOf, recall, remember } from "../storage/storage";

const ARROWS: Readonly<Record<string, string>> = { ArrowLeft: "←", ArrowRight: "→", ArrowUp: "↑", ArrowDown: "↓" };
const PAD_BUTTONS = "A B X Y LB RB LT RT Back Start L3 R3 ↑ ↓ ← →".split(" ");
const LEARNED = "key-names";

/** What each physical key types. */
type Layout = ReadonlyMap<string, unknown>;

export function keyName(code: string, layout: Layout): string {
  const typed = layout.get(code);
  if (typeof typed === "string" && typed.trim()) return typed.toUpperCase().length === 1 ? typed.toUpperCase() : typed;
  if (code.startsWith("PadAxis")) return t("gamepad|Pad axis {axis}", { axis: code.slice(7) });
  if (code.startsWith("Pad"))
    return t("gamepad|Pad {button}", { button: PAD_BUTTONS[Number(code.slice(3))] ?? code.slice(3) });
  if (code === "Space") return t("key|Space");
  return ARROWS[code] ?? code.replace(/^(Key|Digit)/, "").replace(/([a-z])([A-Z\d])/g, "$1 $2");
}

/** Only some browsers will list the layout, but any will tell what a pressed key types. */
export function learnKey({ code, key, shiftKey }: KeyboardEvent): void {
  if (key.length === 1 && !shiftKey && !code.startsWith("Numpad"))
    remember(LEARNED, { ...fieldsOf(recall(LEARNED)), [code]: key });
}

/** Names keys as the player's layout does. For components that render only in the browser. */
export function useKeyNames(): (code: string) => string {
  const [listed, setListed] = useState<Layout>(new Map());
  useEffect(() => {
    const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<Layout> } };
    keyboard?.getLayoutMap().then(setListed, () => undefined);
  }, []);
  const layout = new Map([...Object.entries(fieldsOf(recall(LEARNED))), ...listed]);
  return (code) => keyName(code, layout);
}
