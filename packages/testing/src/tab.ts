/** A step of typing, as WebDriver takes it. The browser times the pauses itself. */
export type KeyStep = { type: "keyDown" | "keyUp"; value: string } | { type: "pause"; duration: number };

/** The only page of a new Firefox or WebKit, which closes with the test. Playwright drives neither as Debian builds it. */
export interface Tab {
  /** Console errors and uncaught exceptions. */
  readonly errors: string[];
  goto(path: string): Promise<void>;
  reload(): Promise<void>;
  /** Arguments and the result travel as JSON. It is no gesture of the user's. */
  evaluate<Result>(script: (...args: never[]) => Result, ...args: unknown[]): Promise<Awaited<Result>>;
  click(x: number, y: number): Promise<void>;
  type(steps: readonly KeyStep[]): Promise<void>;
  /** A PNG of the viewport. */
  screenshot(): Promise<Buffer>;
}
