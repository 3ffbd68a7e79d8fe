import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { StoreApi } from "zustand/vanilla";

/** A slice of a store. The component renders again when the slice is no longer the same value. */
export function useStore<State, Slice>(
  store: Pick<StoreApi<State>, "getState" | "subscribe">,
  select: (state: State) => Slice,
): Slice {
  const [, redraw] = useState({});
  const slice = select(store.getState());
  const latest = useRef({ select, slice });
  latest.current = { select, slice };
  useLayoutEffect(() => {
    const check = (): void => {
      if (!Object.is(latest.current.select(store.getState()), latest.current.slice)) redraw({});
    };
    check();
    return store.subscribe(check);
  }, [store]);
  return slice;
}
