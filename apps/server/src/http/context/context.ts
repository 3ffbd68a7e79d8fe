import type { Logger } from "pino";
import type { Backend } from "../../backend/backend";
import type { Challenges } from "../../challenges/challenges";
import type { Settings } from "../../settings/settings";
import type { Allowances } from "../limits/allowances";
import type { Connections } from "../limits/connections";
import type { Guards } from "./guards";
import type { Guests } from "./guests";
import type { Origins } from "./origins";
import type { App } from "./typed-app";
import type { WebApp } from "./web-app";

export interface AppOptions {
  readonly settings: Settings;
  readonly backend: Backend;
  readonly web: WebApp;
  readonly built: string;
  readonly logger: Logger;
}

/** What every group of routes is given. */
export interface Context extends AppOptions {
  readonly app: App;
  readonly guests: Guests;
  readonly guards: Guards;
  readonly origins: Origins;
  readonly challenges: Challenges;
  readonly allowances: Allowances;
  readonly connections: Connections;
}
