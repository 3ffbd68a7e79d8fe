import type { DeviceList } from "@shadowdrop/protocol";
import { useEffect, useRef, useState } from "preact/hooks";
import { callApi } from "../../game/site/api";
import { useUrls } from "../../game/site/site";

export interface LiveDeviceList {
  /** Null until the first answer. */
  readonly list: DeviceList | null;
  readonly problem: string | null;
  /** Resolves to null if it fails, and `problem` then says why. */
  refresh(): Promise<DeviceList | null>;
}

/** The player's devices, read again whenever the page comes back into view. */
export function useDeviceList(): LiveDeviceList {
  const url = useUrls().api("me/devices");
  const [list, setList] = useState<DeviceList | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const turns = useRef({ asked: 0, shown: 0 }).current;
  const refresh = async (): Promise<DeviceList | null> => {
    const turn = ++turns.asked;
    const answer = await callApi<DeviceList>(url).catch(({ message }: Error) => message);
    const found = typeof answer === "string" ? null : answer;
    if (turn < turns.shown) return found;
    turns.shown = turn;
    setProblem(typeof answer === "string" ? answer : null);
    if (found) setList(found);
    return found;
  };
  useEffect(() => {
    const look = (): unknown => document.hidden || refresh();
    void refresh();
    document.addEventListener("visibilitychange", look);
    return () => document.removeEventListener("visibilitychange", look);
  }, []);
  return { list, problem, refresh };
}
