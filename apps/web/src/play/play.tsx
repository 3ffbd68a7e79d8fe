import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { type BoardLabels, type BoardPair, Boards } from "../board/boards";
import { useCommand } from "../input/keys";
import { changeSettings, useSetting } from "../settings/store";
import { useFrames } from "../ui/use-frames";
import type { Driver } from "./driver";
import { useHandling } from "./use-handling";

const NO_BOARDS: BoardPair = { front: null, back: null };

interface PlayProps {
  /** Null on the server, and whenever there is no game to follow. */
  readonly driver: Driver | null;
  /** Shown without a driver, and always in the first render, which must match the server's. */
  readonly still?: BoardPair;
  /** Whether the controls are the game's: from the countdown to the result, and never for a spectator. */
  readonly live: boolean;
  readonly labels: BoardLabels;
  /** Overrides the player's setting, and the key that switches it. */
  readonly sideBySide?: boolean;
  /** The overlay: a `.card` or a `.countdown`. */
  readonly children?: ComponentChildren;
}

/** The play area: boards redrawn once a frame, and every kind of control. Fills a parent that has a height. */
export function Play({ driver, still = NO_BOARDS, live, labels, sideBySide, children }: PlayProps): VNode {
  const handling = useHandling(driver, live);
  const [moving, setMoving] = useState<BoardPair | null>(null);
  const prefersApart = useSetting("sideBySide");
  const switchable = labels.back !== undefined && sideBySide === undefined;
  useCommand("view", switchable ? () => changeSettings({ sideBySide: !prefersApart }) : null);

  const draw = (nowMs: number): void => {
    handling.advance(nowMs);
    const next = driver?.boardsAt(nowMs) ?? null;
    if (next?.front !== moving?.front || next?.back !== moving?.back) setMoving(next);
  };
  useFrames(draw, driver !== null);
  useLayoutEffect(() => draw(performance.now()), [driver]);

  const { front, back } = moving ?? still;
  return (
    <div class={live ? "play live" : "play"}>
      <Boards front={front} back={back} labels={labels} sideBySide={sideBySide ?? prefersApart} overlay={children} />
    </div>
  );
}
