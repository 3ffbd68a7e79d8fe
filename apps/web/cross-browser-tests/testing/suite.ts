import { openFirefox } from "@shadowdrop/testing/firefox";
import { TestServer } from "@shadowdrop/testing/server";
import type { Tab } from "@shadowdrop/testing/tab";
import { openWebKit } from "@shadowdrop/testing/webkit";
import { afterAll, afterEach, beforeAll, describe, expect } from "vitest";

type Opener = (port: number) => Promise<Tab>;

export const BROWSERS: Record<string, Opener> = { Firefox: openFirefox, WebKit: openWebKit };

export interface Suite {
  readonly server: TestServer;
  /** A new browser. Any error that its page logs fails the test. */
  newTab(): Promise<Tab>;
}

/** A `describe` for each browser, with the built server. */
export function describeInEach(name: string, define: (suite: Suite) => void, browsers = BROWSERS): void {
  describe.each(Object.keys(browsers))(`${name} in %s`, (browser) => {
    const server = new TestServer();
    const tabs: Tab[] = [];
    beforeAll(async () => void (await server.start()));
    afterEach(() => expect(tabs.splice(0).flatMap(({ errors }) => errors)).toEqual([]));
    afterAll(() => server.dispose());
    async function newTab(): Promise<Tab> {
      const tab = await browsers[browser](server.port);
      tabs.push(tab);
      return tab;
    }
    define({ server, newTab });
  });
}
