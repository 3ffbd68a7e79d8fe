import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Daemon, freePort } from "./daemons";

const PAGE = readFileSync(new URL("../../../docs/hosting.md", import.meta.url), "utf8");
const SECTION = PAGE.slice(PAGE.indexOf("## Behind a proxy"));

function block(language) {
  return SECTION.split(`\`\`\`${language}\n`)[1].split("```")[0];
}

/** The settings that the docs give for a server behind a proxy, for one at `host`. */
export function documentedSettings(host) {
  const pairs = [...block("sh").matchAll(/(\w+)=(\S+)/g)];
  return Object.fromEntries(pairs.map(([, name, value]) => [name, value.replace("example.org", host)]));
}

/** nginx with the docs' configuration and a certificate of its own making. */
export class NginxDaemon extends Daemon {
  async start(name, upstreamPorts) {
    this.port ||= await freePort();
    const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=${name} -keyout privkey.pem -out fullchain.pem`;
    execFileSync("openssl", request.split(" "), { cwd: this.folder, stdio: "pipe" });
    const site = block("nginx")
      .replaceAll("/etc/letsencrypt/live/example.org", this.folder)
      .replace("example.org", name)
      .replace("listen 443", `listen 127.0.0.1:${this.port}`)
      .replace("server 127.0.0.1:3000;", upstreamPorts.map((port) => `server 127.0.0.1:${port};`).join(" "));
    const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((use) => `${use}_temp_path ${use};`);
    const main = "daemon off; master_process off; pid nginx.pid; error_log stderr notice; events {}";
    writeFileSync(join(this.folder, "nginx.conf"), `${main} http { access_log off; ${scratch.join(" ")} ${site} }`);
    // It reports its limits once it is listening.
    return this.run("nginx", ["-p", this.folder, "-c", "nginx.conf", "-e", "stderr"], /getrlimit/);
  }
}
