import { otherSeat, type Pair, type Seat } from "@shadowdrop/engine";
import { LIMITS } from "@shadowdrop/protocol";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { isolated } from "../../../game/room/wording";
import { HandlingFields } from "../../../game/settings-dialog/fields";
import { KeyBindings } from "../../../game/settings-dialog/key-bindings";
import { Confirm } from "../../../ui/confirm";
import { type Closable, Dialog } from "../../../ui/dialog";
import { t } from "../../../ui/words";
import { nameOf, OWN_CONTROLS, ownsKey, type Player, parsePlayer } from "./player";

interface PlayerDialogProps extends Closable {
  readonly seat: Seat;
  readonly players: Pair<Player>;
  readonly onChange: (changes: Partial<Player>) => void;
  /** Frees the seat for another device, if it has one. */
  readonly onLeave?: () => void;
}

export function PlayerDialog({ seat, players, onChange, onLeave, onClose }: PlayerDialogProps): VNode {
  const [isResetting, setResetting] = useState(false);
  const [player, other] = [players[seat], players[otherSeat(seat)]];
  const refusalOf = (code: string): string | undefined =>
    ownsKey(other, code)
      ? t("{name} has that key. Try another.", { name: isolated(nameOf(other.name, otherSeat(seat))) })
      : undefined;
  return (
    <Dialog title={seat === 0 ? t("Left player") : t("Right player")} class="settings duo-player" onClose={onClose}>
      <div class="settings-columns">
        <section>
          <form method="dialog">
            <label class="field">
              <span class="caption">{t("Name")}</span>
              <input
                value={player.name}
                placeholder={nameOf("", seat)}
                maxLength={LIMITS.nameLength}
                dir="auto"
                autocomplete="off"
                onInput={(event) => onChange({ name: event.currentTarget.value })}
              />
            </label>
          </form>
          <HandlingFields values={player} onChange={onChange} />
        </section>
        <section>
          <h3 class="caption">{t("Keys and gamepad")}</h3>
          <KeyBindings
            keys={player.keys}
            controls={OWN_CONTROLS}
            refusalOf={refusalOf}
            onChange={(keys) => onChange({ keys })}
          />
          <div class="row">
            {onLeave && (
              <button type="button" class="button small" onClick={onLeave}>
                {t("Change device")}
              </button>
            )}
            <button type="button" class="button small" onClick={() => setResetting(true)}>
              {t("Reset controls")}
            </button>
          </div>
        </section>
      </div>
      {isResetting && (
        <Confirm
          title={t("Reset controls?")}
          loss={t("This player's handling and keys go back to the defaults.")}
          verb={t("Reset")}
          onConfirm={() => onChange(parsePlayer({ name: player.name }, seat))}
          onClose={() => setResetting(false)}
        />
      )}
    </Dialog>
  );
}
