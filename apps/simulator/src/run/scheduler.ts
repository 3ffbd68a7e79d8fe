interface Task {
  readonly at: number;
  readonly run: () => void;
}

/** A tick queued from a promise's callback runs only once every other such callback has. */
function promisesSettled(): Promise<void> {
  return new Promise((resolve) => process.nextTick(resolve));
}

/** True time, which no machine in the world can read, and all that is going to happen in it. */
export class Scheduler {
  now = 0;
  /** Latest first, so that the next one is popped. */
  private readonly tasks: Task[] = [];
  private failure: { readonly error: unknown } | null = null;

  /** Tasks for the same instant run in the order in which they were given. */
  after(delayMs: number, run: () => void): void {
    const { tasks } = this;
    const task = { at: this.now + Math.max(0, delayMs), run };
    let place = tasks.length;
    for (; place > 0 && (tasks[place - 1] as Task).at <= task.at; place--) tasks[place] = tasks[place - 1] as Task;
    tasks[place] = task;
  }

  /** Ends the run from anywhere, even from inside production code that would catch a throw. */
  abort(error: unknown): void {
    this.failure ??= { error };
  }

  /** Lets `ms` pass, or less if `done` comes true. Returns whether it did. */
  async run(ms: number, done?: () => unknown): Promise<boolean> {
    const end = this.now + ms;
    await Promise.resolve();
    for (;;) {
      await promisesSettled();
      if (this.failure) throw this.failure.error;
      if (done?.()) return true;
      const task = this.tasks.at(-1);
      if (!task || task.at > end) break;
      this.tasks.pop();
      this.now = task.at;
      task.run();
    }
    this.now = end;
    return false;
  }
}
