import type { TournamentRequest } from "@shadowdrop/tournament";
import type { LiveTournament } from "../../../../game/tournament/use-tournament";
import { type Task, useTask } from "../../../../ui/use-task";

export interface Requester extends Omit<Task, "run"> {
  /** Does nothing while earlier ones are on their way. Several go in turn, and `done` is called if all are granted. */
  send(requests: TournamentRequest | readonly TournamentRequest[], done?: () => void): void;
}

export function useRequest({ ask }: LiveTournament): Requester {
  const { run, ...state } = useTask();
  const send: Requester["send"] = (requests, done) =>
    run(async () => {
      for (const request of [requests].flat()) {
        const failure = await ask(request);
        if (failure) throw new Error(failure.message);
      }
      done?.();
    });
  return { ...state, send };
}
