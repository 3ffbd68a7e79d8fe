import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../../ui/words";
import { PAD_EVENT, type PadEvent } from "../input/keys";
import { learnKey, useKeyNames } from "../input/names";
import { padOf } from "../input/pad-codes";
import { controlNames } from "../settings/control-names";
import { type Bindings, CONTROLS, type Control } from "../settings/controls";

/** A key does one thing, so it is taken from wherever it was. With no control it is only taken. */
function rebind(keys: Bindings, code: string, control: Control | null): Bindings {
  const entries = CONTROLS.map((each) => {
    const others = keys[each].filter((bound) => bound !== code);
    return [each, each === control ? [...others, code] : others];
  });
  return Object.fromEntries(entries);
}

interface KeyBindingsProps {
  readonly keys: Bindings;
  /** Those to offer. */
  readonly controls?: readonly Control[];
  /** Why a key cannot be had, if it cannot. */
  readonly refusalOf?: (code: string) => string | undefined;
  readonly onChange: (keys: Bindings) => void;
}

export function KeyBindings({ keys, controls = CONTROLS, refusalOf, onChange }: KeyBindingsProps): VNode {
  const nameOf = useKeyNames();
  const names = controlNames();
  const [awaited, setAwaited] = useState<Control | null>(null);
  const [note, setNote] = useState("");

  useLayoutEffect(() => {
    if (!awaited) return;
    const finish = (outcome: string): void => {
      setAwaited(null);
      setNote(outcome);
    };
    const bind = (code: string): void => {
      const refusal = refusalOf?.(code);
      if (refusal) {
        setNote(refusal);
        return;
      }
      const former = CONTROLS.find((control) => control !== awaited && keys[control].includes(code));
      onChange(rebind(keys, code, awaited));
      finish(former ? t("That key is no longer “{control}”.", { control: names[former] }) : "");
    };
    const onKey = (event: KeyboardEvent): void => {
      if (event.code !== "Tab") event.preventDefault();
      if (event.repeat) return;
      if (event.ctrlKey || event.altKey || event.metaKey)
        setNote(t("Ctrl, Alt and Cmd belong to the browser. Try another key."));
      else if (["Tab", ""].includes(event.code)) finish("");
      else {
        learnKey(event);
        bind(event.code);
        // Or Firefox would take the release of Space for another press of the button.
        addEventListener("keyup", (release) => release.preventDefault(), { once: true });
      }
    };
    const onPad = (event: Event): void => {
      const { code, down } = (event as PadEvent).detail;
      if (down && !padOf(code)) bind(code);
    };
    const listening = new AbortController();
    addEventListener("keydown", onKey, { signal: listening.signal });
    addEventListener(PAD_EVENT, onPad, { signal: listening.signal });
    return () => listening.abort();
  }, [awaited, keys]);

  return (
    <>
      {controls.map((control) => (
        <div key={control} class="binding">
          <span>{names[control]}</span>
          {keys[control].map((code) => (
            <button
              key={code}
              type="button"
              class={code.startsWith("Pad") ? "button small key pad" : "button small key"}
              aria-label={t("Remove {key} from {control}", { key: nameOf(code), control: names[control] })}
              title={t("Remove")}
              onClick={(event) => {
                event.currentTarget.parentElement?.querySelector<HTMLElement>(".quiet")?.focus();
                onChange(rebind(keys, code, null));
              }}
            >
              {nameOf(code)}
            </button>
          ))}
          <button
            type="button"
            class="button small quiet"
            aria-label={t("Add a key for {control}", { control: names[control] })}
            aria-pressed={awaited === control}
            onClick={() => {
              setAwaited(awaited === control ? null : control);
              setNote("");
            }}
          >
            {awaited === control ? t("Press…") : t("Add")}
          </button>
        </div>
      ))}
      <p class="muted binding-note" aria-live="polite">
        {note || (awaited ? t("Press a key or a gamepad control. Tab cancels.") : t("Choose a key to remove it."))}
      </p>
    </>
  );
}
