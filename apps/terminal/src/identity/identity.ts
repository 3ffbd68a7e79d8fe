import { type Account, post, Refused } from "../api";
import { Failure, warn } from "../failure";
import { TokenFile } from "./token-file";

export interface IdentityOptions {
  /** Renames the guest. */
  readonly name?: string;
  /** The label of the identity to use, and no other. */
  readonly identity?: string;
  readonly newGuest?: boolean;
}

/** Two terminals must be two guests, or they could not play each other. So the second has an identity of its own. */
function claimFile(server: string, { identity }: IdentityOptions, usualLabel: string): TokenFile {
  for (let number = 1; ; number++) {
    const label = identity ?? (number === 1 ? usualLabel : `${usualLabel} ${number}`);
    const file = new TokenFile(server, label);
    const holder = file.claim();
    if (holder !== null && identity !== undefined)
      throw new Failure(`The identity "${identity}" is in use by another terminal, process ${holder}.`);
    if (holder !== null) continue;
    if (number > 1) warn(`Another terminal has the identity "${usualLabel}", so this one is "${label}".`);
    return file;
  }
}

/** A home folder that cannot be written to, as in many containers, is no reason not to play. */
function ifStorable<Value>(work: () => Value): Value | null {
  try {
    return work();
  } catch (error) {
    if (error instanceof Failure) throw error;
    warn(`Playing as a new guest, who cannot be kept: ${(error as Error).message}`);
    return null;
  }
}

/** Whether the server still takes the token. */
async function resume(account: Account, file: TokenFile, name: string | undefined): Promise<boolean> {
  try {
    await post(account, "me", { name }, ["id"]);
    return true;
  } catch (error) {
    if (!(error instanceof Refused && error.code === "badToken")) throw error;
    warn(`The token in ${file.path} no longer works, so a new guest takes its place. ${error.message}`);
    return false;
  }
}

/** The guest that this terminal was on that server last time, or else a new one, who is kept. */
export async function signIn(server: string, options: IdentityOptions, usualLabel: string): Promise<Account> {
  const { name, newGuest } = options;
  const file = newGuest ? null : ifStorable(() => claimFile(server, options, usualLabel));
  const kept = file?.read();
  if (file && kept && (await resume({ server, token: kept }, file, name))) return { server, token: kept };
  const { token } = await post({ server }, "guests", { name }, ["token"]);
  ifStorable(() => file?.write(token));
  return { server, token };
}
