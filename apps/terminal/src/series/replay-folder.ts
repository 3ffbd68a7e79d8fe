import { accessSync, constants, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { encodeBinary, REPLAY_EXTENSIONS, type Replay } from "@shadowdrop/replay";
import { Failure, orFail } from "../failure";
import type { Fixture } from "./round";

function fileNameOf({ seed, seat }: Fixture): string {
  return `seed-${seed}-seat-${seat + 1}${REPLAY_EXTENSIONS.binary}`;
}

/** Where a series keeps its replays. It overwrites nothing, and says so before a round is played. */
export class ReplayFolder {
  constructor(
    private readonly folder: string,
    fixtures: readonly Fixture[],
  ) {
    const present = orFail(`Cannot save replays in "${folder}"`, () => {
      mkdirSync(folder, { recursive: true });
      accessSync(folder, constants.W_OK);
      return new Set(readdirSync(folder));
    });
    const taken = fixtures.map(fileNameOf).find((name) => present.has(name));
    if (taken) throw new Failure(`${join(folder, taken)} already exists. Choose another folder, or another --seed.`);
  }

  /** Returns the file's path. */
  save(fixture: Fixture, replay: Replay): string {
    const file = join(this.folder, fileNameOf(fixture));
    orFail("Cannot save a replay", () => writeFileSync(file, encodeBinary(replay), { flag: "wx" }));
    return file;
  }
}
