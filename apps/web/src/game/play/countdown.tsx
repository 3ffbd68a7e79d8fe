import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useFrames } from "../../ui/use-frames";
import { playCue } from "../sound/sound";
import type { Driver } from "./driver";

const FIRST_COUNT = 3;

/** 3, 2, 1 on the round's own time, and nothing once it has begun. Give each round its own key. */
export function Countdown({ driver }: { readonly driver: Driver }): VNode | null {
  // By the clock that stamps keys. Where that is coarsened, a frame's own time runs ahead of it, and keys would be lost.
  const countNow = (): number => Math.max(0, Math.ceil(-driver.roundMsAt(performance.now()) / 1000));
  const [count, setCount] = useState(() => Math.min(FIRST_COUNT, countNow()));
  useFrames(() => setCount(Math.min(count, countNow())), count > 0);
  const sounded = useRef(0);
  useLayoutEffect(() => {
    if (count > 0) playCue("count");
    else if (sounded.current === 1) playCue("go");
    sounded.current = count;
  }, [count]);
  return count > 0 ? (
    <div key={count} class="countdown">
      {count}
    </div>
  ) : null;
}
