import { t } from "../../ui/words";

/** A label in the reader's language. The server stores them in English, such as "Firefox on Android". */
export function deviceName(label: string): string {
  const [, browser, system] = /^(.+) on (.+)$/.exec(label) ?? [];
  if (browser && system)
    return browser === "A browser"
      ? t("A browser on {system}", { system })
      : t("{browser} on {system}", { browser, system });
  if (label === "A program") return t("device that is not a browser|A program");
  return label === "First device" ? t("First device") : label;
}
