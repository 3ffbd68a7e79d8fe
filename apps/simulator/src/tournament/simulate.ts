import { RELAY_LIMITS, type Tournaments } from "@shadowdrop/relay";
import { FORMATS, type NewTournament, type TournamentEntry } from "@shadowdrop/tournament";
import { injectFaults } from "../faults";
import type { TournamentWitness } from "../invariants/tournament-witness";
import type { World } from "../world/world";
import { auditClocks, auditTournament } from "./audit";
import { Entrant, Organiser } from "./people";

const NAMES = ["Ann", "Ben", "Cho", "Dev", "Eve"];
const FAULTY_MS = 90_000;
/** Every wait of every stage of the longest format, run out in full. */
const ENDS_WITHIN_MS = 3_600_000;
/** For the slowest page to give up a dead socket and come back. */
const SETTLE_MS = 50_000;
const DELICATE: readonly TournamentEntry["type"][] = [
  "paired",
  "stageStarted",
  "resultHeard",
  "corrected",
  "clockChanged",
  "finished",
];

function settingsOf({ chance, seed }: World): NewTournament["settings"] {
  return {
    name: "Cup",
    format: FORMATS[seed % FORMATS.length] ?? "swiss",
    firstTo: chance.pick([1, 2, 2]),
    stageMs: chance.pick([null, 12_000, 18_000, 40_000]),
    stages: 2,
    rules: { attack: seed % 3 === 0 ? "bonus" : "plain" },
    cut: chance.pick([null, 2, 4] as const),
    graceMs: chance.pick([10_000, 30_000]),
    breakMs: chance.pick([null, 3000]),
  };
}

/** One tournament from its first entry to its podium, with faults for the first part of it. Rejects with what went wrong. */
export async function simulateTournament(world: World): Promise<void> {
  const { chance, machine, disk, scheduler } = world;
  machine.runsTournaments = true;
  machine.gathersMs = chance.pick([0, RELAY_LIMITS.commitEveryMs]);
  disk.slowestMs = chance.pick([2, 10, 40]);
  machine.start();

  const desks = [world.device("Org"), world.device("Deputy")] as const;
  const runner = machine.tournaments as Tournaments;
  const code = await world.wait(runner.create(desks[0].guest, settingsOf(world)));
  const witness = world.witness.tournament as TournamentWitness;
  const request = { type: "restore", key: witness.state.secrets?.key ?? "" } as const;
  await world.wait(runner.ask.request({ code, guest: desks[1].guest, request }));
  const people = [
    ...desks.map((device) => new Organiser(world, device, code)),
    ...NAMES.slice(0, chance.between(2, NAMES.length)).map((name) => new Entrant(world, world.device(name), code)),
  ];
  scheduler.after(chance.between(5000, 30_000), () => people.push(new Entrant(world, world.device("Late"), code)));

  const ambush = injectFaults(world, people, FAULTY_MS, 0.4);
  witness.onStored = ({ type }) => DELICATE.includes(type) && ambush();
  const look = (): void => {
    auditClocks(world, witness);
    scheduler.after(1000, look);
  };
  look();
  await world.run(FAULTY_MS);

  world.note("HEALING");
  for (const person of people) person.isWindingUp = true;
  // A correction that was still on its way may reopen it.
  for (let before = -1; before !== witness.state.position; ) {
    const isDone = (): boolean => witness.state.finishedAt !== null && world.now > world.calmAt;
    await world.until(isDone, ENDS_WITHIN_MS, "the tournament finishes");
    before = witness.state.position;
    await world.run(SETTLE_MS);
  }
  auditTournament(world, witness, people);
  await world.run(0);
}
