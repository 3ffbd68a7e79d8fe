import { causeOf } from "./outage";

/** A sentence to follow a failure's cause, if that is a certificate. `howToTrust` is the service's own way. */
export function certificateAdvice(error: unknown, howToTrust: string): string {
  const cause = causeOf(error);
  if (/does not match certificate/.test(cause)) return ". Use the host name that the certificate is for";
  const isUntrusted = /self.signed certificate|issuer certificate|verify the first certificate/.test(cause);
  return isUntrusted ? `. To trust its certificate, ${howToTrust}` : "";
}
