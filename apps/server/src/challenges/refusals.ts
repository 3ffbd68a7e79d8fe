import type { RunRefusalCode } from "@shadowdrop/protocol";
import type { ReplayErrorCode } from "@shadowdrop/replay";
import { CHALLENGE_LIMITS } from "../storage/archive/challenges/limits";

type Code = RunRefusalCode | "unknownDay";

const REFUSALS: Readonly<Record<Code, readonly [status: number, message: string]>> = {
  unknownDay: [404, "There is no daily challenge for that day. Give today or an earlier day in UTC, as YYYY-MM-DD."],
  unknownAttempt: [404, "There is no attempt with that id. It may have expired."],
  notYourAttempt: [403, "That attempt is another player's."],
  attemptUsed: [409, "That attempt has already taken another run. Begin a new one."],
  notSolo: [422, "That replay has two players, and a run has one."],
  wrongSeed: [422, "That run was played with another seed."],
  wrongStart: [422, "That run began from another position."],
  wrongRules: [422, "That run was not played by the default rules."],
  wrongMode: [422, "Only a sprint, a Dig, a daily challenge or a marathon makes a challenge link."],
  unfinishedRun: [422, "That run ends before its finish."],
  copiedRun: [409, "Those actions are those of a run that has already been entered."],
  slowMotion: [422, "That run arrived too long after its attempt began, as if it were paused or played slowly."],
  tooSoon: [422, "That run arrived sooner than it could have been played."],
  unknownLink: [404, "There is no challenge link with that id. It may have expired."],
  ownLink: [409, "That challenge link is your own. Send it to a friend."],
  linkFull: [409, `That challenge link has been answered by ${CHALLENGE_LIMITS.answers} players, and takes no more.`],
};

/** Plain data, so that it can come from another thread. */
export interface Objection {
  readonly status: number;
  readonly code: Code | ReplayErrorCode;
  readonly message: string;
  readonly values?: { readonly most: number };
}

/** `detail` is a sentence to follow the code's own. */
export function objection(code: Code, detail?: string): Objection {
  const [status, message] = REFUSALS[code];
  const figures = code === "linkFull" && { values: { most: CHALLENGE_LIMITS.answers } };
  return { status, code, message: detail ? `${message} ${detail}` : message, ...figures };
}

export class ChallengeRefused extends Error {
  override readonly name = "ChallengeRefused";

  constructor(readonly objection: Objection) {
    super(objection.message);
  }
}

export function refuse(code: Code): never {
  throw new ChallengeRefused(objection(code));
}
