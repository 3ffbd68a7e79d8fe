import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { makeCertificate } from "./certificate";
import { Daemon, freePort } from "./daemons";

const read = (path) => readFileSync(new URL(`../../../${path}`, import.meta.url), "utf8");
const SECTION = read("docs/hosting.md").split("## Behind a proxy")[1];

function blocks(language) {
  return [...SECTION.matchAll(new RegExp(`^\`\`\`${language}$(.*?)^\`\`\``, "gms"))].map(([, text]) => text);
}

/** The settings that the docs give for a server behind a proxy, for one at `host`. */
export function documentedSettings(host) {
  const pairs = [...blocks("sh")[0].matchAll(/(\w+)=(\S+)/g)];
  return Object.fromEntries(pairs.map(([, name, value]) => [name, value.replace("example.org", host)]));
}

export class NginxDaemon extends Daemon {
  /** With the docs' configuration and a certificate of its own making. */
  async start(name, upstreamPorts) {
    this.port ||= await freePort();
    makeCertificate(this.folder, name);
    const [site, main] = blocks("nginx");
    return this.runWith(
      `${main} http { ${site} }`
        .replaceAll("/etc/letsencrypt/live/example.org", this.folder)
        .replace("example.org", name)
        .replace("listen 443", `listen 127.0.0.1:${this.port}`)
        .replace("server 127.0.0.1:3000;", upstreamPorts.map((port) => `server 127.0.0.1:${port};`).join(" ")),
    );
  }

  /** With the configuration in compose.cluster.yaml, and an address in place of Docker's names. */
  async startAsBalancer(upstreamPort) {
    this.port ||= await freePort();
    return this.runWith(
      /content: \|(.*?)^\S/ms
        .exec(read("compose.cluster.yaml"))[1]
        .replaceAll("$$", () => "$")
        .replace(/resolver .*/, "")
        .replace("listen 80", `listen 127.0.0.1:${this.port}`)
        .replace("node:3000", `127.0.0.1:${upstreamPort}`),
    );
  }

  /** As one process, which writes only in its folder. */
  private runWith(configuration) {
    const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((use) => `${use}_temp_path ${use};`);
    const main = "daemon off; master_process off; pid nginx.pid; error_log stderr notice;";
    const rest = configuration.replace("http {", `http { access_log off; ${scratch.join(" ")}`);
    writeFileSync(join(this.folder, "nginx.conf"), `${main} ${rest}`);
    // It reports its limits once it is listening.
    return this.run("nginx", ["-p", this.folder, "-c", "nginx.conf", "-e", "stderr"], /getrlimit/);
  }
}
