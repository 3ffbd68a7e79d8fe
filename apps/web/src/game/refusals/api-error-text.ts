import type { Refusal, RunRefusalCode } from "@shadowdrop/protocol";
import type { ReplayErrorCode } from "@shadowdrop/replay";
import { t } from "../../ui/words";
import { refusalText } from "./refusal-text";

/** The codes that only HTTP has. It also answers with a room's and a tournament's. */
export type ApiErrorCode =
  | RunRefusalCode
  | Exclude<ReplayErrorCode, "malformed">
  | "notFound"
  | "internal"
  | "noCookie"
  | "stalled"
  | "busy"
  | "tooSlow"
  | "unknownPlayer"
  | "unknownReplay"
  | "unknownRound"
  | "unknownDay"
  | "unknownCode"
  | "unknownDevice"
  | "tooManyDevices";

/** What tells apart the errors that share a code, and the figures that they mention. */
export interface ApiErrorValues {
  readonly cause?: "manyRequests" | "wrongLinkCodes" | "notASecret" | "linkCode" | "recoveryKey";
  readonly seconds?: number;
  readonly most?: number;
}

/** The `error` of an answer. */
export interface ApiError {
  readonly code: string;
  readonly message: string;
  readonly values?: object;
}

function byCause({ cause, seconds = 0 }: ApiErrorValues): string | undefined {
  const texts: Record<NonNullable<ApiErrorValues["cause"]>, string> = {
    manyRequests: t("Too many requests from this address. Try again in {seconds} s.", { seconds }),
    wrongLinkCodes: t("Too many wrong codes from this address. Try again in {seconds} s.", { seconds }),
    notASecret: t("A code has 10 letters and digits, and a recovery key has 25. Neither has 0, 1, I, L, O or U."),
    linkCode: t(
      "That code is mistyped, used or more than ten minutes old. Check it, or make a new one on the other device.",
    ),
    recoveryKey: t("That recovery key is mistyped, or has been replaced by a newer one."),
  };
  return cause && texts[cause];
}

function byCode(code: string, { most = 0 }: ApiErrorValues): string | undefined {
  // The page made the replay, so a fault in it is ours, and its code is what a report needs.
  const badReplay = t("The server could not use this run's replay ({code}).", { code });
  const texts: Record<Exclude<ApiErrorCode, "unknownCode">, string> = {
    notFound: t("There is nothing at that address."),
    internal: t("The server failed. Its log says why."),
    noCookie: t("Your browser did not send this site's cookie. Try once more, or allow cookies here."),
    tooLarge: t("That is larger than the server takes."),
    stalled: t("The upload stopped arriving."),
    busy: t("Too many replays are waiting to be checked. Try again shortly."),
    tooSlow: t("That replay needs too much of this server's time."),
    unknownPlayer: t("There is no such player. They may not have played yet, or have been deleted."),
    unknownReplay: t("There is no replay with that id. It may have expired."),
    unknownRound: t("No round with that id has been stored."),
    unknownDay: t("There is no daily challenge for that day."),
    unknownDevice: t("That device is not one of yours, or is already signed out."),
    tooManyDevices: t("A player can have {most} devices. Sign one out first.", { most }),
    unknownAttempt: t("There is no attempt with that id. It may have expired."),
    notYourAttempt: t("That attempt is another player's."),
    attemptUsed: t("That attempt has already taken another run. Begin a new one."),
    notSolo: t("That replay has two players, and a run has one."),
    wrongSeed: t("That run was played with another seed."),
    wrongStart: t("That run began from another position."),
    wrongRules: t("That run was not played by the default rules."),
    wrongMode: t("Only a sprint, a Dig, a daily challenge or a marathon makes a challenge link."),
    unfinishedRun: t("That run ends before its finish."),
    copiedRun: t("Those actions are those of a run that has already been entered."),
    slowMotion: t("That run arrived too long after its attempt began, as if it were paused or played slowly."),
    tooSoon: t("That run arrived sooner than it could have been played."),
    unknownLink: t("There is no challenge link with that id. It may have expired."),
    ownLink: t("That challenge link is your own. Send it to a friend."),
    linkFull: t("That challenge link has been answered by {most} players, and takes no more.", { most }),
    empty: badReplay,
    notAReplay: badReplay,
    truncated: badReplay,
    damaged: badReplay,
    unsupportedVersion: badReplay,
    unknownRule: badReplay,
    falseResult: badReplay,
    unknownAction: badReplay,
    timeOutOfRange: badReplay,
    timeNotIncreasing: badReplay,
    nothingToReceive: badReplay,
    afterTopOut: badReplay,
  };
  return Object.hasOwn(texts, code) ? texts[code as keyof typeof texts] : undefined;
}

/** In the reader's language. Only a code that this page does not know is left in the server's English. */
export function apiErrorText(error: ApiError): string {
  const values: ApiErrorValues = error.values ?? {};
  return byCause(values) ?? byCode(error.code, values) ?? refusalText(error as Refusal);
}
