import type { ReplayError } from "@shadowdrop/replay";
import { t } from "../../ui/words";

/** A clause that says what is wrong with a replay. One about the file's own fields also quotes the verifier. */
export function reasonOf({ code, message, player = 0, action = 0 }: ReplayError): string {
  const at = (fault: string): string =>
    t("player {player}, action {action}: {fault}", { player: player + 1, action: action + 1, fault });
  return {
    empty: t("the file is empty"),
    tooLarge: t("it is too large ({detail})", { detail: message }),
    notAReplay: t("it is not a Shadowdrop replay"),
    truncated: t("the file is cut short"),
    damaged: t("the file is damaged"),
    unsupportedVersion: t("it needs another version of Shadowdrop ({detail})", { detail: message }),
    malformed: t("something in it is wrongly written ({detail})", { detail: message }),
    unknownRule: t("it has a rule that this version lacks ({detail})", { detail: message }),
    falseResult: t("it claims a result that its moves do not give"),
    unknownAction: at(t("it is not a known action")),
    timeOutOfRange: at(t("its time is outside the four hours of a round")),
    timeNotIncreasing: at(t("its time is not after that of the action before it")),
    nothingToReceive: at(t("there is no attack to receive")),
    afterTopOut: at(t("the player has already topped out")),
  }[code];
}
