import { onTestFinished } from "vitest";

/** Changes some of a table of limits until the test ends, so that it need not make the load that the real ones take. */
export function setLimits(table, limits) {
  const before = { ...table };
  Object.assign(table, limits);
  onTestFinished(() => void Object.assign(table, before));
}

/** For a server that should believe `X-Forwarded-For`. */
export const BEHIND_PROXY = { TRUST_PROXY: "127.0.0.1" };

export const from = (address, guest = null) => ({
  headers: { "x-forwarded-for": address, ...(guest && { authorization: `Bearer ${guest.token}` }) },
});
