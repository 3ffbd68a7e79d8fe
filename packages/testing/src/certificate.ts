import { execFileSync } from "node:child_process";
import { join } from "node:path";

/** Writes a self-signed certificate for a host name into a folder, and returns the two files' paths. */
export function makeCertificate(folder: string, name: string): { certificate: string; key: string } {
  const [certificate, key] = [join(folder, "fullchain.pem"), join(folder, "privkey.pem")];
  const request = `req -x509 -newkey rsa:2048 -nodes -subj /CN=${name}`;
  execFileSync("openssl", [...request.split(" "), "-keyout", key, "-out", certificate], { stdio: "pipe" });
  return { certificate, key };
}
