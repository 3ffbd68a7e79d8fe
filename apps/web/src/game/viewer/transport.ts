import type { SeekableReplay } from "@shadowdrop/replay";

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8] as const;

/** Where a viewer is in a replay. */
export interface Transport {
  readonly timeMs: number;
  readonly playing: boolean;
  readonly speed: number;
  /** The seat in front. */
  readonly front: number;
}

export type TransportCommand =
  | { readonly type: "elapse"; readonly ms: number }
  | { readonly type: "seek"; readonly timeMs: number }
  | { readonly type: "watch"; readonly seat: number; readonly timeMs: number }
  | { readonly type: "step"; readonly direction: 1 | -1 }
  | { readonly type: "speed"; readonly speed: number }
  | { readonly type: "toggle" | "pause" | "swap" };

export const OPENING: Transport = { timeMs: 0, playing: true, speed: 1, front: 0 };

export function reduceTransport(
  { durationMs, lockTimes }: Pick<SeekableReplay, "durationMs" | "lockTimes">,
  state: Transport,
  command: TransportCommand,
): Transport {
  const at = (timeMs: number, playing: boolean): Transport => ({
    ...state,
    timeMs: Math.min(durationMs, Math.max(0, timeMs)),
    playing: playing && timeMs < durationMs,
  });
  switch (command.type) {
    case "elapse":
      return state.playing ? at(state.timeMs + command.ms * state.speed, true) : state;
    case "seek":
      return at(command.timeMs, state.playing);
    case "watch":
      return { ...at(command.timeMs, true), front: command.seat };
    case "step": {
      const locks = lockTimes[state.front] ?? [];
      const next = locks.find((timeMs) => timeMs > state.timeMs) ?? durationMs;
      return at(command.direction > 0 ? next : (locks.findLast((timeMs) => timeMs < state.timeMs) ?? 0), false);
    }
    case "toggle":
      return at(state.timeMs < durationMs ? state.timeMs : 0, !state.playing);
    case "pause":
      return at(state.timeMs, false);
    case "speed":
      return { ...state, speed: command.speed };
    case "swap":
      return { ...state, front: (state.front + 1) % lockTimes.length };
  }
}
