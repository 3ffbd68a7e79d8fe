import { liveMatch } from "@shadowdrop/protocol";
import { Outages } from "@shadowdrop/relay";
import { afterEach, expect, test, vi } from "vitest";
import { simulate } from "./simulate";
import { World } from "./world/world";

const MOST_SEEDS = 600;

/** Stands between the relay and the room's rules. Each member is given the real function and its arguments. */
const bent = vi.hoisted(() => ({ decide: null, dueEvent: null }));

vi.mock("@shadowdrop/protocol", async (original) => {
  const real = await original();
  const through =
    (name) =>
    (...given) =>
      bent[name] ? bent[name](real[name], ...given) : real[name](...given);
  return { ...real, decide: through("decide"), dueEvent: through("dueEvent") };
});

afterEach(() => {
  Object.assign(bent, { decide: null, dueEvent: null });
  vi.restoreAllMocks();
});

const deciding = (change) => () => {
  bent.decide = (decide, asking, request) => change(decide(asking, request), request, asking);
};
const bringingDue = (change) => () => {
  bent.dueEvent = (dueEvent, room, moment) => change((seen = room) => dueEvent(seen, moment), room);
};
const withholding = (test) => bringingDue((due) => (due() && test(due()) ? null : due()));
const freed = (seat) => [{ type: "unseated", seat, reason: "freed" }];

const LOOPHOLES = [
  [
    "a host wins by freeing the other's seat",
    "Only play wins",
    deciding((decision, { type, seat }) => (type === "freeSeat" && decision.length === 2 ? freed(seat) : decision)),
  ],
  [
    "a leader wins by ending the match",
    "Only play wins",
    deciding((decision, { type }, { room, member }) =>
      type === "endMatch" &&
      decision[0]?.result?.winner === null &&
      room.match.wins[0] > room.match.wins[1] &&
      member === room.host
        ? [{ type: "matchEnded", result: { winner: 0, reason: "ended" } }]
        : decision,
    ),
  ],
  [
    "a player gets their powers back through an accomplice",
    "Only play wins",
    () => {
      bent.decide = (decide, { room, ...asking }, request) =>
        decide({ ...asking, room: { ...room, match: room.match && { ...room.match, deputies: [] } } }, request);
    },
  ],
  [
    "a short absence costs the match",
    "Only play wins",
    deciding((decision, { type, seat }) =>
      type === "freeSeat" && decision === "matchInProgress" ? freed(seat) : decision,
    ),
  ],
  [
    "one player works a timed match's clock",
    "Only play wins",
    deciding((decision, { command }, { member }) =>
      decision[0]?.type === "clockProposed" ? [{ type: "clockChanged", member, command }] : decision,
    ),
  ],
  [
    "a timed match inherits the last one's clock",
    "Only play wins",
    bringingDue((due, room) => due(liveMatch(room) ? room : { ...room, settings: { ...room.settings, timed: false } })),
  ],
  [
    "the leader is passed over when neither gets ready",
    "Only play wins",
    bringingDue((due) => {
      const { winner = null, cause } = due()?.result ?? {};
      return cause === "idle" ? { type: "unseated", seat: winner ?? 0, reason: "passedOver" } : due();
    }),
  ],
  [
    "deadlines run on through an outage",
    "Only play wins",
    () => vi.spyOn(Outages.prototype, "takeLostMs").mockReturnValue(0),
  ],
  ["a leader who never gets ready runs the clock down", "Bounded waits", withholding(({ type }) => type === "readied")],
  [
    "a match waits for ever for someone who is away",
    "Bounded waits",
    withholding(({ result }) => result?.cause === "forfeit"),
  ],
  [
    "calling off a countdown starts the queue's wait again",
    "Bounded waits",
    bringingDue((due, room) => due({ ...room, wait: room.wait && { ...room.wait, queuedAt: room.waitingSince } })),
  ],
  [
    "a short stall excuses ten seconds",
    "Excused in proportion",
    () => {
      const { watch } = Outages.prototype;
      vi.spyOn(Outages.prototype, "watch").mockImplementation(function (now, committingSince) {
        watch.call(this, now, committingSince);
        if (this.current) this.excusedUntil = now + 10_000;
      });
    },
  ],
];

test.each(LOOPHOLES)("the simulator catches it when %s, as a breach of: %s", async (_loophole, invariant, open) => {
  const breaches = [];
  open();
  // Every third seed is a contest.
  for (let seed = 3; seed <= 3 * MOST_SEEDS && !breaches.includes(invariant); seed += 3) {
    await simulate(new World(seed)).catch((error) => breaches.push(error.message.split(":")[0]));
  }
  expect(breaches).toContain(invariant);
});
