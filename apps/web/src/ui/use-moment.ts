import { useEffect, useState } from "preact/hooks";

/** A flag that is up for `durationMs` after each call of the function that comes with it. */
export function useMoment(durationMs: number): readonly [isOn: boolean, begin: () => void] {
  const [moment, setMoment] = useState<object | null>(null);
  useEffect(() => {
    if (!moment) return;
    const timer = setTimeout(() => setMoment(null), durationMs);
    return () => clearTimeout(timer);
  }, [moment]);
  return [moment !== null, () => setMoment({})];
}
