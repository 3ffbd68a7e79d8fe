import type { RoomEvent } from "@shadowdrop/protocol";
import { RELAY_LIMITS } from "@shadowdrop/relay";
import type { Person } from "./person";
import { DEVICE_FAULTS, RELAY_FAULTS } from "./run/coverage";
import { pagesOn } from "./world/page";
import type { Wire } from "./world/wire";
import type { World } from "./world/world";

export type Victim = Pick<Person, "device" | "load" | "goAway">;

type DeviceFault = (person: Victim, world: World) => void;

function breaking(how: (wire: Wire, noticeMs: number) => void): DeviceFault {
  return ({ device }, { chance }) => {
    device.trouble(0);
    for (const wire of device.wires) how(wire, chance.between(1000, 12_000));
  };
}

const ON_A_DEVICE: Record<(typeof DEVICE_FAULTS)[number], DeviceFault> = {
  stall: ({ device }, { chance }) =>
    device.stall(chance.between(200, 5000), chance.pick([["up"], ["down"], ["up", "down"]] as const)),
  lostPacket: ({ device }, { chance }) => device.wires.at(-1)?.holdUp(chance.between(200, 3000)),
  cut: breaking((wire) => wire.cut()),
  halfOpen: breaking((wire, noticeMs) => wire.halfOpen(noticeMs)),
  lostAcknowledgements: breaking((wire, noticeMs) => wire.deafen(noticeMs)),
  offline: ({ device }, { chance }) => device.goOffline(chance.between(500, 10_000), chance.between(1000, 12_000)),
  longAbsence: ({ device }, { chance }) => device.goOffline(chance.between(20_000, 45_000), 12_000),
  sleep: ({ device }, { chance }) =>
    device.sleep(chance.between(300, 8000), { clockStops: chance.happens(0.7), told: chance.happens(0.7) }),
  hiddenTab: ({ device }, world) => {
    const page = pagesOn(device).at(-1);
    const ms = world.chance.between(1000, 12_000);
    page?.hide(world.chance.pick([1000, 60_000]));
    world.disturb(ms);
    world.scheduler.after(ms, () => page?.show());
  },
  reload: (person, { chance }) => {
    const page = pagesOn(person.device).at(-1);
    if (!page) return;
    page.close(chance.happens(0.5));
    person.load(page.tab);
  },
  secondTab: (person) => {
    const pages = pagesOn(person.device);
    if (pages.length > 1) pages[0]?.close();
    person.load();
  },
  closedTab: (person, { chance }) => person.goAway(chance.between(500, 15_000)),
};

const ON_THE_RELAY: Record<(typeof RELAY_FAULTS)[number], (world: World) => void> = {
  crash: ({ machine, chance }) => machine.crash(chance.between(100, 5000)),
  powerCut: ({ machine, chance }) => machine.crash(chance.between(1000, 8000), { silently: true }),
  clockBehind: ({ machine, chance }) => {
    const downMs = chance.between(1000, 8000);
    machine.crash(downMs, { silently: chance.happens(0.5), lostMs: chance.between(500, downMs) });
  },
  restart: ({ machine, chance }) => machine.restart(chance.between(100, 3000)),
  relayStall: (world) => {
    const ms = world.chance.between(200, 6000);
    world.machine.stall(ms);
    // One too short to count as an outage is, to a player, a hitch in their own path.
    if (ms <= RELAY_LIMITS.stallMs) for (const device of world.devices.values()) device.trouble(ms);
  },
  slowCommit: ({ disk, chance }) => disk.hang(chance.between(200, 5000)),
  failingLog: ({ disk, chance }) => disk.fail("log", chance.between(50, 4000)),
  lyingLog: ({ disk, chance }) => disk.fail("log", chance.between(50, 2000), true),
  failingArchive: ({ disk, chance }) => disk.fail("archive", chance.between(1000, 12_000), chance.happens(0.5)),
};

/** The moments at which a fault does most harm, and which chance alone would seldom hit. */
const DELICATE: readonly RoomEvent["type"][] = ["roundStarted", "roundEnded", "controlTaken", "timeCalled", "seated"];

/**
 * Strikes at random for `ms`. The seed picks which kinds of fault there are at all, and how often each comes, which `scale`
 * multiplies. Returns what to call at any other delicate moment.
 */
export function injectFaults(world: World, people: readonly Victim[], ms: number, scale = 1): () => void {
  const { chance, scheduler } = world;
  const strikeDevice = (fault: (typeof DEVICE_FAULTS)[number]): void => {
    const person = chance.pick(people);
    if (person.device.isAsleep) return;
    world.count(fault);
    world.note(`FAULT ${fault}: ${person.device.guest.name}`);
    ON_A_DEVICE[fault](person, world);
  };
  const strikeRelay = (fault: (typeof RELAY_FAULTS)[number]): void => {
    if (!world.machine.process) return;
    world.count(fault);
    world.note(`FAULT ${fault}`);
    ON_THE_RELAY[fault](world);
  };

  const intensity = chance.pick([0.3, 1, 1, 2, 4]) * (ms / 20_000) * scale;
  const schedule = (share: number, strike: () => void): void => {
    const times = chance.happens(0.5) ? Math.floor(chance.fraction() * (share * intensity + 1)) : 0;
    for (let i = 0; i < times; i++) scheduler.after(chance.between(0, ms), strike);
  };
  for (const fault of DEVICE_FAULTS) schedule(fault === "longAbsence" ? 0.1 : 1, () => strikeDevice(fault));
  for (const fault of RELAY_FAULTS) schedule(0.3, () => strikeRelay(fault));

  const ambushRate = chance.pick([0, 0.1, 0.4]);
  const endsAt = world.now + ms;
  const ambush = (): void => {
    if (world.now >= endsAt || !chance.happens(ambushRate)) return;
    world.count("ambush");
    scheduler.after(chance.pick([0, 0, 5, 30]), () =>
      chance.happens(0.6) ? strikeRelay(chance.pick(RELAY_FAULTS)) : strikeDevice(chance.pick(DEVICE_FAULTS)),
    );
  };
  world.witness.onStored = ({ type }) => DELICATE.includes(type) && ambush();
  return ambush;
}
