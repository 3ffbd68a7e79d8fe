import type { RefusalCode, RefusalValues } from "@shadowdrop/protocol";
import { Refused } from "@shadowdrop/relay";
import type { TournamentRefusal, TournamentRefusalCode } from "@shadowdrop/tournament";
import type { ApiErrorCode, ApiErrorValues } from "@shadowdrop/web";
import type { FastifyError } from "fastify";
import { ChallengeRefused } from "../../challenges/refusals";

/** Those that the web app has words for. */
type Code = ApiErrorCode | RefusalCode | TournamentRefusalCode;

/** An answer of the form `{ "error": { "code", "message", "values" } }`. */
export class HttpError extends Error {
  override readonly name = "HttpError";

  constructor(
    readonly statusCode: number,
    readonly code: Code,
    message: string,
    readonly values?: ApiErrorValues | RefusalValues | TournamentRefusal["values"],
  ) {
    super(message);
  }
}

const STATUS_OF: Partial<Record<RefusalCode, number>> = {
  unknownRoom: 404,
  unknownTournament: 404,
  badToken: 401,
  foreignOrigin: 403,
  tooFast: 429,
  unavailable: 503,
  relayFull: 503,
};
const CODE_OF: Record<number, Code> = { 404: "notFound", 413: "tooLarge", 429: "tooFast" };

/** Null for a fault of ours, whose details belong in the log and not in the answer. */
export function asHttpError(error: unknown): HttpError | null {
  if (error instanceof HttpError) return error;
  if (error instanceof ChallengeRefused)
    return new HttpError(error.objection.status, error.objection.code, error.message, error.objection.values);
  if (error instanceof Refused)
    return new HttpError(STATUS_OF[error.refusal.code] ?? 400, error.refusal.code, error.message, error.refusal.values);
  const { statusCode = 500, message, validation } = error as FastifyError;
  if (statusCode >= 500) return null;
  const allowed = validation?.[0]?.params.allowedValues;
  const text = Array.isArray(allowed) ? `${message}: ${allowed.join(", ")}` : message;
  return new HttpError(statusCode, CODE_OF[statusCode] ?? "malformed", text);
}
