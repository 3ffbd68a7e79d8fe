import { atLeast, atMost, figure, type Section } from "../report";
import { findingsOf, MEGABYTE, runInTurn } from "../trial";

/** More pairs come than one process can carry. Those that it turns away keep trying. */
export const capacity: Section = async (options) => {
  const matches = options.matches ?? (options.quick ? 200 : 2000);
  const { full, usual } = await runInTurn(
    {
      full: { name: "Shadowdrop, overrun", server: "relay", matches, mayBeRefused: true },
      usual: { name: "Shadowdrop", server: "relay", matches: Math.ceil(matches / 10) },
    },
    options,
  );
  return [
    ...[full, usual].flatMap(findingsOf),
    figure("Matches let in", full.matches),
    atLeast(1, figure("Rooms refused as relayFull", full.refusals / full.seconds, "/s")),
    atMost(3, figure("p99 of those let in, against the usual", full.p99Ms / usual.p99Ms, "×")),
    atMost(512, figure("Peak memory", full.peakRssBytes / MEGABYTE, "MB")),
  ];
};
