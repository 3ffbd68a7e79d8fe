import type { Pair, Rules } from "@shadowdrop/engine";
import type { VNode } from "preact";
import { isolated } from "../../../game/room/wording";
import { Choice } from "../../../game/rule-controls/choice";
import { FirstTo, Handicaps, ruleChoices } from "../../../game/rule-controls/rule-controls";
import { type Closable, Dialog } from "../../../ui/dialog";
import { t } from "../../../ui/words";
import type { Terms } from "./terms";

interface TermsDialogProps extends Closable {
  readonly terms: Terms;
  readonly names: Pair<string>;
  readonly onChange: (changes: Partial<Terms>) => void;
}

export function TermsDialog({ terms, names, onChange, onClose }: TermsDialogProps): VNode {
  return (
    <Dialog title={t("Rules")} class="duo-terms" onClose={onClose}>
      <div class="column">
        <FirstTo
          value={terms.firstTo}
          unset={t("Open-ended")}
          note={
            terms.firstTo === null
              ? t("The score runs on until you end the match.")
              : t("The match goes to whoever first wins this many rounds.")
          }
          onChange={(firstTo) => onChange({ firstTo })}
        />
        <Handicaps
          value={terms.handicap}
          nameOf={(seat) => isolated(names[seat])}
          onChange={(handicap) => onChange({ handicap })}
        />
        {Object.entries(ruleChoices()).map(([key, [legend, ...options]]) => (
          <Choice<unknown>
            key={key}
            legend={legend}
            options={options}
            value={terms[key as keyof Rules]}
            onChange={(value) => onChange({ [key]: value })}
          />
        ))}
      </div>
    </Dialog>
  );
}
