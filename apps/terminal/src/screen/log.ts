import { type LogLine, logLineParts } from "@shadowdrop/protocol";
import { type Line, type Span, wrap } from "./text";

/** Chat is marked and names are quoted, so that neither can pass for the room's own words, even without colour. */
export function logLine(line: LogLine): Line {
  const { kind, name, text } = line;
  if (kind === "chat") return [{ text: `<${name}>`, bold: true }, { text: ` ${text}` }];
  const ink = kind === "result" || kind === "clock" ? "accent" : "faint";
  // JSON's quoting, so that a quotation mark within a name cannot end it.
  const spans = logLineParts(line).map(
    (part): Span =>
      typeof part === "string" ? { text: part, ink } : { text: JSON.stringify(part.name), ink, bold: true },
  );
  return [{ text: "* ", ink }, ...spans];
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
