import { fileURLToPath } from "node:url";

export const TBP_BOT = fileURLToPath(new URL("tbp-bot.mjs", import.meta.url));

/** The command's arguments that seat the test program. */
export const tbpArguments = (quirk) => ["--tbp", process.execPath, "--", TBP_BOT, quirk];

/** The test program as a player of a series. */
export const tbpCommand = (...words) => [process.execPath, TBP_BOT, ...words].map((word) => `"${word}"`).join(" ");
