import { HEAP_FLAGS } from "../../../server/src/http/heap";
import { releasedCheckout } from "../released";
import { atMost, figure, type Section } from "../report";
import { findingsOf, NODE_FLAGS, runInTurn, type Trial } from "../trial";

/** The relay beside a peer that also checks and stores, a floor that does neither, and its own first release. */
export const relay: Section = async (options) => {
  const matches = options.matches ?? (options.quick ? 200 : 1000);
  const env = { MAX_MATCHES: `${matches}` };
  const all = await runInTurn(
    {
      ours: { name: "Shadowdrop", server: "relay", matches, env },
      colyseus: { name: "Colyseus", server: "colyseus", matches },
      tuned: {
        name: "Colyseus with our V8 flags",
        server: "colyseus",
        matches,
        execArgv: [...NODE_FLAGS, ...HEAP_FLAGS],
      },
      forwarder: { name: "Bare forwarder", server: "forwarder", matches },
      rated: { name: "Shadowdrop, rated", server: "relay", matches, env, rated: true },
      released: { name: "Version 0.1.0", server: "relay", matches, checkout: releasedCheckout(), execArgv: [] },
      fifth: { name: "Shadowdrop", server: "relay", matches: Math.ceil(matches / 5) },
    },
    options,
  );
  const { ours, colyseus, forwarder, rated, released, fifth } = all;
  const cpuOf = (trial: Trial, other: Trial): number => trial.usEachMatchSecond / other.usEachMatchSecond;
  return [
    ...Object.values(all).flatMap(findingsOf),
    atMost(0.8, figure("CPU against Colyseus", cpuOf(ours, colyseus), "×")),
    atMost(1.5, figure("CPU against the bare forwarder", cpuOf(ours, forwarder), "×")),
    atMost(0.5, figure("p99 against Colyseus", ours.p99Ms / colyseus.p99Ms, "×")),
    atMost(3, figure("p99 against its own with a fifth of the matches", ours.p99Ms / fifth.p99Ms, "×")),
    atMost(1, figure("CPU with rated rooms against version 0.1.0's unrated", cpuOf(rated, released), "×")),
  ];
};
