import { type LogLine, logLineParts } from "@shadowdrop/protocol";
import { type Line, type Span, wrap } from "./text";

/** A single word needs no quotes to show where it ends. JSON's are used, so that one within a name cannot end it. */
export function marked(name: string): string {
  return /^[\p{L}\p{N}]+$/u.test(name) && !/\p{Default_Ignorable_Code_Point}/u.test(name) ? name : JSON.stringify(name);
}

/** Chat and names are marked, so that neither can pass for the room's own words, even without colour. */
export function logLine(line: LogLine): Line {
  const { kind, name, text } = line;
  if (kind === "chat") return [{ text: `<${name}>`, bold: true }, { text: ` ${text}` }];
  const ink = kind === "result" || kind === "clock" ? "accent" : "faint";
  const spans = logLineParts(line).map(
    (part): Span => (typeof part === "string" ? { text: part, ink } : { text: marked(part.name), ink, bold: true }),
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
