import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { findChromium } from "@shadowdrop/testing/chromium";
import { scratchFolder } from "@shadowdrop/testing/scratch";
import { onTestFinished } from "vitest";
import { DESKTOP } from "./suite";

const BLOCK = 2;

/** A page in a Chromium whose own setting blocks all cookies, and with them all storage. */
export async function pageWithoutCookies({ server, errors }) {
  const profile = scratchFolder();
  mkdirSync(join(profile, "Default"));
  const preferences = { profile: { default_content_setting_values: { cookies: BLOCK } } };
  writeFileSync(join(profile, "Default", "Preferences"), JSON.stringify(preferences));
  const options = { ...DESKTOP, executablePath: findChromium(), baseURL: server.url, reducedMotion: "reduce" } as const;
  const context = await chromium.launchPersistentContext(profile, options);
  onTestFinished(() => context.close());
  context.on("weberror", (error) => errors.push(String(error.error().stack)));
  return context.newPage();
}
