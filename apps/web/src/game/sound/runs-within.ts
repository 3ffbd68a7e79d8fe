/** Whether a context is running, or is within `ms`. Even one that may start does so only a moment after it is made. */
export async function runsWithin(context: Pick<AudioContext, "state" | "resume">, ms: number): Promise<boolean> {
  if (context.state === "running") return true;
  const late = new Promise<boolean>((resolve) => setTimeout(resolve, ms, false));
  return Promise.race([context.resume().then(() => true), late]);
}
