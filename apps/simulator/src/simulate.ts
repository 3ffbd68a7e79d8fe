import { liveRound, type RoomSettings, type RoomState } from "@shadowdrop/protocol";
import { RELAY_LIMITS } from "@shadowdrop/relay";
import { audit, letClocksWait } from "./audit";
import { injectFaults } from "./faults";
import { type Evening, Person } from "./person";
import { Schemer } from "./schemer";
import { pagesOn } from "./world/page";
import type { World } from "./world/world";

const NAMES = ["Ann", "Ben", "Cho", "Dev"];
const DUEL_MS = [15_000, 20_000, 45_000];
const CLUB_NIGHT_MS = 45_000;
/** Long enough for every wait to run out. */
const CONTEST_MS = 110_000;
/** A page that is waiting out a dead socket between rounds takes this long to notice, and a little more to be back. */
const RECONNECT_MS = 20_000;
/** The longest that a round can outlast its last fault: an excuse, a forfeit, and some play. */
const ROUND_ENDS_WITHIN_MS = 90_000;
/** Longer than the relay waits before it tries the archive again. */
const QUIET_MS = 2500;

/** Waits for the faults and the round to end, and for every page to recover. */
export async function heal(world: World, code: string): Promise<void> {
  const history = world.witness.historyOf(code);
  const isCalm = (): boolean => world.now > world.calmAt && world.machine.isServing;
  await world.until(isCalm, ROUND_ENDS_WITHIN_MS, "the faults end");
  // A room that failed while nobody was in it waits for its next visitor.
  await world.wait(world.machine.relay.snapshot(code));
  await world.run(Math.max(0, world.excusedFrom + RELAY_LIMITS.excuseMs - world.now));
  await world.until(() => !liveRound(history.room), ROUND_ENDS_WITHIN_MS, "the round ends");
  const pages = [...world.devices.values()].flatMap((device) => pagesOn(device));
  const isBack = (): boolean => pages.every(({ wire, view }) => wire?.isSound || view.connection === "closed");
  await world.until(isBack, RECONNECT_MS, "every page reconnects");
  // A device that slept with its clock stopped, and was not told of waking, finds out at its next heartbeat.
  await world.run(world.machine.heartbeatMs);
  await letClocksWait(world, pages, history);
  // Timeouts go on falling due, so the copies are compared at a moment when none has for a while.
  for (let before: RoomState | null = null, tries = 0; before !== history.room; tries++) {
    if (tries === 20) world.violate("Nothing stuck", "the room never comes to rest");
    before = history.room;
    await world.run(QUIET_MS);
  }
}

function contestTerms({ chance, seed }: World): Partial<RoomSettings> {
  const length = chance.happens(0.5)
    ? { firstTo: chance.between(2, 3) }
    : { timed: true, lengthMs: chance.between(15_000, 80_000) };
  return {
    ...length,
    winnerStays: chance.happens(0.5),
    rated: seed % 2 === 0,
    attack: seed % 5 < 2 ? "bonus" : "plain",
  };
}

/** One evening in one room: a faulty phase, a healed one, and the audit. Rejects with what went wrong. */
export async function simulate(world: World): Promise<void> {
  const { chance, machine, disk } = world;
  const terms = world.seed % 3 === 0 ? contestTerms(world) : undefined;
  const isClub = !terms && chance.happens(0.12);
  const faultyMs = terms ? CONTEST_MS : isClub ? CLUB_NIGHT_MS : chance.pick(DUEL_MS);
  machine.heartbeatMs = chance.pick([1000, 2000, 2000, 5000]);
  machine.gathersMs = world.seed % 4 === 3 ? RELAY_LIMITS.commitEveryMs : 0;
  disk.slowestMs = chance.pick([2, 10, 40]);
  machine.start();

  const devices = NAMES.slice(0, isClub ? 4 : terms ? 3 : 2).map((name) => world.device(name));
  const host = devices[0]?.guest ?? null;
  const code = await world.wait(machine.relay.create({ host, sit: chance.happens(0.7), public: false }));
  const evening: Evening = { code, isClub, terms, isOver: false };
  const honest = terms || isClub ? chance.pick(devices) : null;
  const people = devices.map(
    (device) =>
      new (honest && device !== honest && (terms || chance.happens(0.3)) ? Schemer : Person)(
        world,
        device,
        evening,
        true,
      ),
  );
  world.scheduler.after(chance.between(5000, faultyMs), () => {
    if (liveRound(world.witness.historyOf(code).room)) world.count("lateSpectator");
    people.push(new Person(world, world.device("Eve"), evening, false));
  });

  // An outage starts every wait afresh, so a contest has its faults early and then time for a wait to run out.
  injectFaults(world, people, terms ? chance.pick([5000, 30_000, 30_000, faultyMs]) : faultyMs);
  await world.run(faultyMs);
  evening.isOver = true;
  world.note("HEALING");
  await heal(world, code);
  audit(world, code);
  await world.run(0);
}
