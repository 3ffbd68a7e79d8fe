import type { LogLine } from "@shadowdrop/protocol";
import { type Line, wrap } from "./text";

/** Chat is marked, so that no name or message can pass for the room's own words, even without colour. */
export function logLine({ kind, name, text }: LogLine): Line {
  if (kind === "chat") return [{ text: `<${name}>`, bold: true }, { text: ` ${text}` }];
  const ink = kind === "result" || kind === "clock" ? "accent" : "faint";
  return [
    { text: "* ", ink },
    { text: name === null ? "" : `${name} `, ink, bold: true },
    { text, ink },
  ];
}

/** The newest lines that fit. */
export function drawLog(log: readonly LogLine[], width: number, height: number): Line[] {
  const lines: Line[] = [];
  for (const line of log.toReversed()) {
    if (lines.length >= height) break;
    lines.unshift(...wrap(logLine(line), width, height));
  }
  return lines.slice(Math.max(0, lines.length - height));
}
