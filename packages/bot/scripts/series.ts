/** In pieces a second. */
export const EQUAL_PACE = 1.5;

/** For each series, from the command line. */
export const rounds = Number(process.argv[2] ?? 100);
if (!Number.isInteger(rounds) || rounds < 1) {
  console.error(`The number of rounds must be a whole number, 1 or more, not "${process.argv[2]}".`);
  process.exit(2);
}
