import { LIMITS } from "@shadowdrop/protocol";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { playCue } from "../sound/sound";
import { useFrames } from "../ui/use-frames";
import { useRoom } from "./room-context";

/** 3, 2, 1, on the relay's time, so that every screen starts together. */
export function Countdown(): VNode {
  const { session } = useRoom();
  const countAt = (nowMs: number): number =>
    Math.ceil(Math.min(LIMITS.countdownMs, Math.max(1, -(session.roundTimeAt(nowMs) ?? 0))) / 1000);
  const [count, setCount] = useState(() => countAt(performance.now()));
  useFrames((nowMs) => setCount(Math.min(count, countAt(nowMs))));
  useLayoutEffect(() => playCue("count"), [count]);
  useLayoutEffect(() => () => void (session.view.phase === "playing" && playCue("go")), []);
  return (
    <div class="countdown" key={count}>
      {count}
    </div>
  );
}
