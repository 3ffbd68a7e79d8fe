import { it } from "vitest";

export const IS_WINDOWS = process.platform === "win32";

/** For a test that needs what Windows lacks, such as `sh` or a signal that can be caught. It is skipped there. */
export function skipOnWindows({ skip }, lacking) {
  skip(IS_WINDOWS, `Windows has no ${lacking}`);
}

/** Stands in for tests that lack a program. It is skipped loudly, but fails in CI on Linux, which installs them all. */
export function cannotRun(name, why) {
  process.stderr.write(`\n!!! Cannot run "${name}". ${why}\n`);
  it.runIf(process.env.CI === "true" && process.platform === "linux")(name, () => Promise.reject(new Error(why)));
}
