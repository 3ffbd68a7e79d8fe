import * as v from "valibot";
import { Failure } from "./failure";

export const PATIENCE_MS = 15_000;

const refusalSchema = v.object({ error: v.object({ code: v.string(), message: v.string() }) });

/** The server's own word for why it did not do something. */
export class Refused extends Failure {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

/** A server's address, and the token of whoever asks. */
export interface Account {
  readonly server: string;
  readonly token?: string;
}

function unreachable(server: string, error: Error): Failure {
  if (error.name === "TimeoutError") return new Failure(`${server} did not answer in ${PATIENCE_MS / 1000} s.`);
  // `fetch` keeps what went wrong in the cause.
  const cause = (error.cause ?? error) as NodeJS.ErrnoException;
  return new Failure(`Cannot reach ${server} (${cause.message || cause.code}). Is the server running?`);
}

/** Resolves to the named texts of the answer, or throws a Failure that says what went wrong. */
export async function post<Field extends string>(
  { server, token }: Account,
  route: string,
  body: object,
  fields: readonly Field[],
): Promise<Record<Field, string>> {
  const response = await fetch(`${server}/api/${route}`, {
    method: "POST",
    headers: { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(PATIENCE_MS),
  }).catch((error: Error) => Promise.reject(unreachable(server, error)));
  const answer = (await response.json().catch(() => null)) as Record<Field, string> | null;
  if (v.is(refusalSchema, answer)) throw new Refused(answer.error.code, `${server} says: ${answer.error.message}`);
  if (response.ok && answer && fields.every((field) => typeof answer[field] === "string")) return answer;
  throw new Failure(`${server} does not answer like a Shadowdrop server (status ${response.status}).`);
}
