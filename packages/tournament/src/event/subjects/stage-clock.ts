import { type Countdown, type CountdownCommand, MAX_COUNTDOWN_MS, type RelayTime, relayTime } from "@shadowdrop/clock";
import type { TournamentEntry } from "../entry";
import { isOpen, stageInPlay, stageRemainingAt } from "../queries";
import { refuse } from "../refusal";
import type { Deciders } from "../request";
import type { TournamentState } from "../state";

/** As a room's clock, except that it runs on below zero. */
function commanded(clock: Countdown<RelayTime>, command: CountdownCommand, now: number): Countdown<RelayTime> {
  const remainingMs = command.type === "set" ? command.ms : stageRemainingAt(clock, now);
  return { remainingMs, running: command.type === "start", at: relayTime(now) };
}

export function reduceStageClock(tournament: TournamentState, entry: TournamentEntry): TournamentState {
  const { stages } = tournament;
  const stage = stages.at(-1);
  if (entry.type !== "clockChanged" || !stage?.clock) return tournament;
  const clock = commanded(stage.clock, entry.command, entry.at);
  return { ...tournament, stages: stages.with(-1, { ...stage, clock, clockRevision: tournament.position }) };
}

export const clockDeciders: Deciders<"clock" | "extraTime"> = {
  clock: ({ tournament, now }, { command }) => {
    const stage = stageInPlay(tournament);
    if (!stage?.clock) return refuse("noClock");
    const { remainingMs, running } = commanded(stage.clock, command, now);
    if (running === stage.clock.running && remainingMs === stageRemainingAt(stage.clock, now)) return [];
    const isTooLong = stage.tables.some(
      (table) => isOpen(table) && remainingMs + (table.extraMs ?? 0) > MAX_COUNTDOWN_MS,
    );
    return isTooLong ? refuse("clockTooLong") : [{ type: "clockChanged", command }];
  },

  extraTime: ({ tournament, now }, { table, ms }) => {
    const stage = stageInPlay(tournament);
    if (!stage?.clock) return refuse("noClock");
    const found = stage.tables[table - 1];
    if (!found || !isOpen(found)) return refuse("noSuchTable");
    if (stageRemainingAt(stage.clock, now) + ms > MAX_COUNTDOWN_MS) return refuse("clockTooLong");
    return ms === (found.extraMs ?? 0) ? [] : [{ type: "extraTimeSet", stage: tournament.stages.length, table, ms }];
  },
};
