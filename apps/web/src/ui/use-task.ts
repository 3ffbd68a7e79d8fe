import { useRef, useState } from "preact/hooks";

export interface Task {
  readonly isBusy: boolean;
  /** Why the last work failed. */
  readonly problem: string | null;
  /** Does nothing while earlier work is under way, so its button need not be disabled, and keeps the focus. */
  run(work: () => Promise<unknown>): void;
}

/** For a button whose work takes a while, and rejects with words fit to show. */
export function useTask(): Task {
  const [state, setState] = useState<Omit<Task, "run">>({ isBusy: false, problem: null });
  const isRunning = useRef(false);
  const enter = (isBusy: boolean, problem: string | null = null): void => {
    isRunning.current = isBusy;
    setState({ isBusy, problem });
  };
  const run: Task["run"] = (work) => {
    if (isRunning.current) return;
    enter(true);
    work().then(
      () => enter(false),
      ({ message }: Error) => enter(false, message),
    );
  };
  return { ...state, run };
}
