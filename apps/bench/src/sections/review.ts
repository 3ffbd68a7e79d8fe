import { playBotRound, type ReviewedReplay, reviewReplay } from "@shadowdrop/bot";
import { atMost, figure, percentile, type Section, sum } from "../report";

const ROUND_MS = 180_000;
/** Quicker than nearly any person. */
const PIECES_PER_SECOND = 3;
const SAMPLES = 3;

/**
 * Queued rows cancel, which lets two bots last. These are not the judge's level, since a placement that it would have
 * chosen itself takes the least work.
 */
function roundOf(limitMs: number, attack?: "bonus"): ReviewedReplay {
  const rules = { arrival: "queued", attack } as const;
  for (let seed = 1; seed <= 50; seed++) {
    const { actions, result } = playBotRound({
      seed,
      rules,
      levels: [4, 4],
      piecesPerSecond: PIECES_PER_SECOND,
      limitMs,
    });
    if (result.reason === "timeLimit") return { seed, rules, players: actions.map((list) => ({ actions: list })) };
  }
  throw new Error(`No round lasted ${limitMs / 1000} s`);
}

function measure(replay: ReviewedReplay): { readonly cpuSeconds: number; readonly pieces: number } {
  const before = process.cpuUsage();
  const { players } = reviewReplay(replay);
  const { user, system } = process.cpuUsage(before);
  return { cpuSeconds: (user + system) / 1e6, pieces: sum(players.map(({ pieces }) => pieces)) };
}

export const review: Section = async ({ quick }) => {
  const roundMs = quick ? ROUND_MS / 10 : ROUND_MS;
  const [round, longer] = [roundOf(roundMs), roundOf(3 * roundMs)];
  const samples = Array.from({ length: SAMPLES }, () => measure(round));
  const pieces = samples[0]?.pieces ?? 0;
  const cpuSeconds = percentile(
    samples.map((sample) => sample.cpuSeconds),
    0.5,
  );
  // Overtime would end a whole round early, so a part of one is held to its share of the time.
  const bonus = measure(roundOf(roundMs / 3, "bonus"));
  return [
    figure("Placements in the round", pieces),
    atMost(10, figure(`CPU time to review a round of ${roundMs / 1000} s`, cpuSeconds, "s")),
    figure("For each placement", (1000 * cpuSeconds) / pieces, "ms"),
    atMost(10_000 / pieces, figure("The same under bonus attacks", (1000 * bonus.cpuSeconds) / bonus.pieces, "ms")),
    // Three, and a tenth for noise.
    atMost(3.3, figure("For a round three times as long", measure(longer).cpuSeconds / cpuSeconds, "×")),
  ];
};
