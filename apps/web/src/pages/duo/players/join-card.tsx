import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useKeyNames } from "../../../game/input/names";
import { isPadCode } from "../../../game/input/pad-codes";
import type { Bindings, Move } from "../../../game/settings/controls";
import { useMedia } from "../../../ui/use-media";
import { t } from "../../../ui/words";
import { type Device, isFree } from "./devices";

interface LegendProps {
  readonly keys: Bindings;
  readonly device: Device;
  readonly byTouch: boolean;
}

function Legend({ keys, device, byTouch }: LegendProps): VNode {
  const keyName = useKeyNames();
  const isPad = device.kind === "pad";
  const rows: [label: string, moves: Move[], gesture: string][] = [
    [t("verb|Move"), ["left", "right"], t("Drag")],
    [t("verb|Turn"), ["rotateCcw", "rotateCw"], t("Tap")],
    [t("Soft drop"), ["softDrop"], t("Drag down")],
    [t("Hard drop"), ["hardDrop"], t("Flick down")],
    [t("move|Hold"), ["hold"], t("Flick up")],
  ];
  const namesOf = (moves: Move[]): string[] =>
    moves.flatMap((move) => keys[move].find((code) => isPadCode(code) === isPad) ?? []).map(keyName);
  return (
    <dl class="duo-legend">
      {rows.map(([label, moves, gesture]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>
            {(byTouch && !isPad ? [gesture] : namesOf(moves)).map((name) => (
              <kbd key={name}>{name}</kbd>
            ))}
          </dd>
        </div>
      ))}
    </dl>
  );
}

function statusOf(device: Device, byTouch: boolean): string {
  switch (device.kind) {
    case "none":
      return byTouch ? t("Tap Join, or press a gamepad button.") : t("Press one of these keys, or a gamepad button.");
    case "unplugged":
      return t("The gamepad is unplugged. Plug it in and press a button, or join without it.");
    case "keys":
      return byTouch ? t("Playing on this side of the screen.") : t("Playing with these keys.");
    case "pad":
      return t("Playing with gamepad {number}.", { number: device.index + 1 });
  }
}

interface JoinCardProps {
  readonly keys: Bindings;
  readonly device: Device;
  readonly onJoin: () => void;
  readonly onEdit: () => void;
}

/** Over one side's well: how to take that seat, and then how to play in it. */
export function JoinCard({ keys, device, onJoin, onEdit }: JoinCardProps): VNode {
  const byTouch = useMedia("(pointer: coarse)");
  // The server knows neither the keys nor their names.
  const [isInBrowser, setInBrowser] = useState(false);
  useLayoutEffect(() => setInBrowser(true), []);
  return (
    <div class="card duo-join">
      {isFree(device) ? (
        // A tap is no click while the other player's finger is down.
        <button type="button" class="button" onClick={onJoin} onTouchEnd={onJoin}>
          {t("Join")}
        </button>
      ) : (
        <b class="duo-joined">{t("state|Ready")}</b>
      )}
      <p class={device.kind === "unplugged" ? "problem" : "muted"} role="status">
        {statusOf(device, byTouch)}
      </p>
      {isInBrowser && <Legend keys={keys} device={device} byTouch={byTouch} />}
      <button type="button" class="button small quiet" onClick={onEdit}>
        {t("Name and controls")}
      </button>
    </div>
  );
}
