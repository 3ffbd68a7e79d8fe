import { type RequestFailure, TournamentSession } from "@shadowdrop/client";
import { refusal } from "@shadowdrop/protocol";
import { keyOf, Refused, TOURNAMENT } from "@shadowdrop/relay";
import type { TournamentRequest } from "@shadowdrop/tournament";
import type { Device } from "../world/device";
import { Wire } from "../world/wire";

const ADVANCE_MS = 250;
const ANSWER_WITHIN_MS = 8000;
const LOST = refusal("connectionLost");

/** As HTTP would: either way can be lost, and so can the process in between. */
function post(
  device: Device,
  code: string,
  request: TournamentRequest,
): Promise<{ position: number } | RequestFailure> {
  const { machine, scheduler } = device.world;
  const isOnline = (): boolean => scheduler.now >= device.offlineUntil;
  return new Promise((resolve) => {
    scheduler.after(ANSWER_WITHIN_MS, () => resolve(LOST));
    const answer = (value: { position: number } | RequestFailure): void =>
      scheduler.after(device.delayMs(), () => isOnline() && resolve(value));
    const arrive = (): void => {
      if (scheduler.now < machine.stalledUntil) scheduler.after(machine.stalledUntil - scheduler.now, arrive);
      else
        machine.tournaments?.ask.request({ code, guest: device.guest, request }).then(answer, (error) => {
          if (!(error instanceof Refused)) machine.report(error);
          answer(LOST);
        });
    };
    if (isOnline()) scheduler.after(device.delayMs(), arrive);
  });
}

/** A tournament's page: a production session, and the timer that advances it. */
export function follow(device: Device, code: string): TournamentSession {
  const { scheduler, chance } = device.world;
  const session = new TournamentSession({
    connect: (listener) => new Wire(device, keyOf(TOURNAMENT, code), listener),
    post: (request) => post(device, code, request),
    now: device.now,
    random: chance.fraction,
  });
  const advance = (): void => {
    if (!device.isAsleep) session.advance();
    scheduler.after(ADVANCE_MS, advance);
  };
  scheduler.after(0, advance);
  return session;
}
