/** A reason not to start that the person starting can mend. It is shown as one line, without a stack. */
export class StartupError extends Error {
  override readonly name = "StartupError";
}
