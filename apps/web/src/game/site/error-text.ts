import type { ApiError } from "../refusals/api-error-text";

/** The words are fetched when first needed. A server that refuses even those leaves its own English. */
export function errorText(error: ApiError): Promise<string> {
  return import("../refusals/api-error-text").then(
    ({ apiErrorText }) => apiErrorText(error),
    () => error.message,
  );
}
