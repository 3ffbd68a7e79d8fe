import { until } from "@shadowdrop/client";
import { createRoomState } from "@shadowdrop/protocol";
import { launch } from "@shadowdrop/testing/command";
import { scratchFolder } from "@shadowdrop/testing/scratch";
import { describeCluster } from "@shadowdrop/testing/services";
import { startRound, topOut } from "@shadowdrop/testing/sessions";
import { expect, it, onTestFinished, vi } from "vitest";
import { moveIntoCluster } from "../cluster/move";
import { readSettings } from "../settings/settings";
import { recordsOf, roomWithResult } from "../testing/rounds";
import { serve } from "../testing/server";

const HOUR_MS = 3_600_000;

describeCluster("moving from SQLite", (services) => {
  it("brings names, results, replays and a round in play, and can be run again", async () => {
    const { env } = await services();
    // The old machine's clock is ahead of Redis's.
    vi.spyOn(Date, "now").mockReturnValue(Date.now() + HOUR_MS);
    onTestFinished(() => vi.restoreAllMocks());
    const single = await serve();
    vi.restoreAllMocks();
    for (let i = 0; i < 450; i++) await single.backend.archive.storeGuest({ id: `guest${i}`, name: `Guest ${i}` });
    const progress = await single.backend.archive.progress.merge("guest0", { bests: { sprint: 61_000 } });
    const played = await roomWithResult(single.origin);
    const { ann, ben } = played;
    const records = await recordsOf(single.origin, played);
    await startRound(ann, ben);
    const both = { ...env, DATA_DIR: single.dataDir };
    const move = () => moveIntoCluster(readSettings(both));
    await expect(move()).rejects.toThrow(/in use by another Shadowdrop/);
    await single.close();

    const { status, stdout } = await launch(["move"], both).exited;
    expect([status, stdout]).toEqual([
      0,
      expect.stringMatching(/rooms +1\s+guests +452\s+matches +1\s+replays +1\s+rounds +1\n/),
    ]);
    const again = await move();
    expect([new Set(Object.values(again.copied)), again.clashes]).toEqual([new Set([0]), []]);

    const node = await serve({ ...env, PORT: new URL(single.origin).port });
    expect(node.backend.now()).toBeGreaterThan(single.backend.now() - 1000);
    expect(await recordsOf(node.origin, played)).toEqual(records);
    expect(await node.backend.archive.progress.read("guest0")).toEqual(progress);
    await expect(move()).rejects.toThrow(/Nodes are running/);
    topOut(ben);
    const { room } = await until(ann, (view) => view.room.round.replayStored);
    expect(room.match.wins).toEqual([1, 1]);
    // Records are dated by the wall clock, and not by the relay time that was brought along.
    const { own } = await recordsOf(node.origin, played);
    expect(own.rounds.map(({ endedAt }) => endedAt < Date.now() + HOUR_MS / 2)).toEqual([true, true]);
  });

  it("names a room whose code is taken, and refuses a folder with no database", async () => {
    const { env, redis } = await services();
    const single = await serve();
    const code = await single.backend.rooms.create({ host: null, sit: false, public: false });
    await single.close();
    await redis.call("SET", `shadowdrop:snapshot:${code}`, JSON.stringify(createRoomState(code, 1)));
    const { status, stderr } = await launch(["move"], { ...env, DATA_DIR: single.dataDir }).exited;
    expect([status, stderr]).toEqual([1, expect.stringContaining(`not moved: ${code}`)]);
    await expect(moveIntoCluster(readSettings({ ...env, DATA_DIR: scratchFolder() }))).rejects.toThrow(
      /no database at/,
    );
  });
});
