import type { ComponentType, FunctionComponent, VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "./words";

function LoadFailure(): VNode {
  return (
    <p class="notice" role="alert">
      {t("Part of this page could not be loaded.")}
      <button type="button" class="button small" onClick={() => location.reload()}>
        {t("Reload")}
      </button>
    </p>
  );
}

/** A component whose code is fetched when it is first shown. A failed fetch leaves the rest of the page running. */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>): FunctionComponent<Props> {
  let loaded: ComponentType<Props> | null = null;
  return (props) => {
    const [View, setView] = useState<ComponentType<Props> | null>(() => loaded);
    useLayoutEffect(() => {
      load().then(
        (view) => {
          loaded = view;
          setView(() => view);
        },
        () => setView(() => LoadFailure),
      );
    }, []);
    return View && <View {...props} />;
  };
}
