/** Of two parameters with one name, the driver takes the later. */
function withParameters(url: string, parameters: string): string {
  return `${url}${url.includes("?") ? "&" : "?"}${parameters}`;
}

/**
 * The URLs to try, in order, for `sslmode` to mean what it does in libpq. Left alone, the driver checks the
 * certificate and the host's name in every mode, and never tries a second way.
 */
export function urlsToTry(url: string): string[] {
  const { searchParams } = new URL(url);
  const inMode = (mode: string): string => withParameters(url, `uselibpqcompat=true&sslmode=${mode}`);
  if (searchParams.get("sslrootcert") === "system") return [withParameters(url, "sslmode=verify-full&sslrootcert=")];
  // Without a mode, the driver's own `ssl=true` or a certificate's file asks for the full check.
  const isLeftToDriver = [...searchParams.keys()].some((name) => name.startsWith("ssl"));
  const mode = searchParams.get("sslmode") || (isLeftToDriver ? null : process.env.PGSSLMODE || "prefer");
  if (mode === "prefer") return [inMode("require"), inMode("disable")];
  if (mode === "allow") return [inMode("disable"), inMode("require")];
  // With no authority named, anyone's public certificate would pass, so the name is checked too.
  if (mode === "verify-ca") return [inMode(searchParams.has("sslrootcert") ? mode : "verify-full")];
  return [mode === "require" ? inMode(mode) : url];
}

/** The server has no TLS that Node accepts, or its `pg_hba.conf` has no rule for connecting this way. */
export function wantsOtherWay(error: unknown): boolean {
  const { code = "", message } = error as NodeJS.ErrnoException;
  return /^(28000|EPROTO|ERR_SSL_)/.test(code) || message === "The server does not support SSL connections";
}
