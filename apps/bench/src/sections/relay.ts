import { atMost, figure, type Section } from "../report";
import { findingsOf, runInTurn } from "../trial";

/** What checking and storing cost, over only passing the same frames on. */
export const relay: Section = async (options) => {
  const matches = options.matches ?? (options.quick ? 200 : 1000);
  const { ours, forwarder, colyseus } = await runInTurn(
    { ours: ["relay", matches], forwarder: ["forwarder", matches], colyseus: ["colyseus", matches] },
    options,
  );
  return [
    ...[ours, forwarder, colyseus].flatMap(findingsOf),
    atMost(1.5, figure("CPU against the bare forwarder", ours.usEachMatchSecond / forwarder.usEachMatchSecond, "×")),
    atMost(1, figure("CPU against Colyseus", ours.usEachMatchSecond / colyseus.usEachMatchSecond, "×")),
    atMost(50, figure("Send to opponent, p99", ours.p99Ms, "ms")),
  ];
};
