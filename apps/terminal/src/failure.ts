import { harmless } from "./screen/text";

/** Something that the user can put right. Its message is shown without a stack. */
export class Failure extends Error {
  override readonly name = "Failure";
}

export function warn(message: string): void {
  console.error(`shadowdrop-terminal: ${message.split("\n").map(harmless).join("\n  ")}`);
}

/** Does something with a file, or throws a Failure that begins with `what` and ends with the system's reason. */
export function orFail<Value>(what: string, work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    throw new Failure(`${what}: ${(error as Error).message}`);
  }
}
