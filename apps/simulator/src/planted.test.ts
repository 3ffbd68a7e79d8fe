import { RoomSession } from "@shadowdrop/client";
import { decodeEntries, type Entry, encodeEntry } from "@shadowdrop/protocol";
import { Outages } from "@shadowdrop/relay";
import { afterEach, expect, test, vi } from "vitest";
import { simulate } from "./simulate";
import { Tab } from "./world/page";
import { Wire } from "./world/wire";
import { World } from "./world/world";

const MOST_SEEDS = 100;

afterEach(() => vi.restoreAllMocks());

/** Changes the entries that a relay reads back from its log. */
function misreading(change: (entries: Entry[]) => Entry[]) {
  return ({ disk }: World) => {
    const load = disk.load.bind(disk);
    disk.load = (code) => {
      const stored = load(code);
      const last = stored?.chunks.at(-1);
      if (!stored || !last) return stored;
      const bytes = Buffer.concat(change(decodeEntries(last.bytes)).map(encodeEntry));
      return { ...stored, chunks: [...stored.chunks.slice(0, -1), { ...last, bytes }] };
    };
  };
}

const PLANTS: [fault: string, invariant: string, plant: (world: World) => void][] = [
  [
    "a log that acknowledges before it stores",
    "Commit, then tell",
    ({ disk }) => {
      const logFor = disk.logFor.bind(disk);
      disk.logFor = (caller) => {
        const log = logFor(caller);
        return { ...log, append: async (code, chunk) => void log.append(code, chunk).catch(() => null) };
      };
    },
  ],
  ["a log that drops an entry", "One log", misreading((entries) => entries.slice(0, -1))],
  ["a log that doubles an entry", "Commit, then tell", misreading((entries) => [...entries, ...entries.slice(-1)])],
  [
    "a tab that forgets its unacknowledged actions on a reload",
    "No move lost",
    () => {
      const { save } = Tab.prototype;
      vi.spyOn(Tab.prototype, "save").mockImplementation(function (this: Tab, text) {
        save.call(this, JSON.stringify({ ...JSON.parse(text), outstanding: null }));
      });
    },
  ],
  [
    "a client that forgets them when its connection drops",
    "No rollback",
    () => {
      const { advance } = RoomSession.prototype;
      vi.spyOn(RoomSession.prototype, "advance").mockImplementation(function (this: RoomSession) {
        if (this.view.connection === "reconnecting") Reflect.get(this, "boards").ownActions = null;
        advance.call(this);
      });
    },
  ],
  [
    "a relay that charges players for its own outage",
    "Fair lateness",
    () => {
      vi.spyOn(Outages.prototype, "isExcused").mockReturnValue(false);
    },
  ],
  [
    "a client that names a request anew each time that it sends it",
    "Once only",
    () => {
      const { send } = Wire.prototype;
      let sent = 0;
      vi.spyOn(Wire.prototype, "send").mockImplementation(function (this: Wire, frame) {
        send.call(this, typeof frame === "string" ? frame.replace('"once":{"page":"', `$&${sent++}`) : frame);
      });
    },
  ],
  [
    "an archive that loses a round",
    "Archived once",
    ({ disk }) => {
      disk.storeRound = () => undefined;
    },
  ],
];

test.each(PLANTS)("the simulator catches %s, as a breach of: %s", async (_fault, invariant, plant) => {
  const breaches: string[] = [];
  for (let seed = 1; seed <= MOST_SEEDS && !breaches.includes(invariant); seed++) {
    const world = new World(seed);
    plant(world);
    await simulate(world).catch((error) => breaches.push(error.message.split(":")[0]));
    vi.restoreAllMocks();
  }
  expect(breaches).toContain(invariant);
});
