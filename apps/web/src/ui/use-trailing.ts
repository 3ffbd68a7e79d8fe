import { useLayoutEffect, useState } from "preact/hooks";

/** `value`, from the frame after the one in which it changed. This keeps lesser work out of a frame that is awaited. */
export function useTrailing<Value>(value: Value): Value {
  const [shown, setShown] = useState(() => value);
  useLayoutEffect(() => void requestAnimationFrame(() => setShown(() => value)), [value]);
  return shown;
}
