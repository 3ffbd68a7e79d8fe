import { atMost, figure, type Section } from "../report";
import { findingsOf, MEGABYTE, runInTurn } from "../trial";

/** A full process, and a tenth of one. */
export const capacity: Section = async (options) => {
  const matches = options.matches ?? (options.quick ? 200 : 2000);
  const { full, forwarder, tenth } = await runInTurn(
    { full: ["relay", matches], forwarder: ["forwarder", matches], tenth: ["relay", Math.ceil(matches / 10)] },
    options,
  );
  const growth = full.usEachMatchSecond / tenth.usEachMatchSecond;
  return [
    ...[full, forwarder, tenth].flatMap(findingsOf),
    atMost(512, figure("Peak memory", full.peakRssBytes / MEGABYTE, "MB")),
    atMost(2, figure("p99 against the bare forwarder", full.p99Ms / forwarder.p99Ms, "×")),
    atMost(1, figure("CPU for each match-second, with ten times the matches", growth, "×")),
  ];
};
