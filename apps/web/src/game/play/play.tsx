import type { ComponentChildren, VNode } from "preact";
import { useRef } from "preact/hooks";
import { lazy } from "../../ui/lazy";
import { useWakeLock } from "../../ui/use-wake-lock";
import { type BoardLabels, type BoardPair, Boards } from "../board/boards";
import { useCommand } from "../input/keys";
import type { Controls } from "../settings/settings";
import { changeSettings, useSetting } from "../settings/store";
import { useSoundsReady } from "../sound/sound";
import type { Driver } from "./driver";
import { Hints } from "./hints";
import { useGestures } from "./use-gestures";
import { useHandling } from "./use-handling";
import { useMovingBoards } from "./use-moving-boards";

const TouchButtons = lazy(async () => (await import("./touch-buttons")).TouchButtons);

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
  /** Those of one of two players on a device, in place of the settings'. */
  readonly controls?: Controls;
  /** The overlay: a `.card` or a `.countdown`. */
  readonly children?: ComponentChildren;
}

/** The play area: boards redrawn once a frame, and every kind of control. Fills a parent that has a height. */
export function Play({ driver, still = NO_BOARDS, live, labels, sideBySide, controls, children }: PlayProps): VNode {
  const handling = useHandling(driver, live, controls);
  const prefersApart = useSetting("sideBySide");
  const switchable = labels.back !== undefined && sideBySide === undefined;
  useCommand("view", switchable ? () => changeSettings({ sideBySide: !prefersApart }) : null);

  const apart = sideBySide ?? prefersApart;
  const moving = useMovingBoards({ driver, live, apart, beforeFrame: (nowMs) => handling.advance(nowMs) });
  const { front, back } = moving.getState() ?? still;
  const area = useRef<HTMLDivElement>(null);
  useGestures(area, handling, live);
  useSoundsReady(live);
  useWakeLock(live);

  // The buttons stay between rounds, so that the well keeps its size.
  const hasPlayed = useRef(false);
  hasPlayed.current ||= live;
  const prefersButtons = useSetting("touchButtons");
  const showsButtons = (controls?.touchButtons ?? prefersButtons) && hasPlayed.current;
  const overlay = (
    <>
      {live && !controls && <Hints pieces={front?.pieces ?? 0} />}
      {children}
    </>
  );
  return (
    <div class={live ? "play live" : "play"} ref={area}>
      <Boards front={front} back={back} labels={labels} sideBySide={apart} moving={moving} overlay={overlay} />
      {showsButtons && <TouchButtons handling={handling} />}
    </div>
  );
}
