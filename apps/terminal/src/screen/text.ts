import stringWidth from "string-width";
import type { Ink } from "./ink";

export interface Span {
  readonly text: string;
  readonly ink?: Ink;
  readonly ground?: Ink;
  readonly bold?: boolean;
}

export type Line = readonly Span[];

/** Printable ASCII, arrows, boxes and blocks: nearly all that is drawn, and each one column wide. */
const NARROW = /^[ -~·–←-↓─-▟]*$/;
const graphemes = new Intl.Segmenter();

/** Replaces whatever a terminal would obey rather than show. */
export function harmless(text: string): string {
  return text.replace(/[\p{Control}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu, "\ufffd");
}

function columnsOf(text: string): number {
  return NARROW.test(text) ? text.length : stringWidth(harmless(text));
}

export function widthOf(line: Line): number {
  return line.reduce((width, { text }) => width + columnsOf(text), 0);
}

function startOf(text: string, width: number): string {
  if (NARROW.test(text)) return text.slice(0, Math.max(0, width));
  let used = 0;
  for (const { segment, index } of graphemes.segment(text)) {
    used += columnsOf(segment);
    if (used > width) return text.slice(0, index);
  }
  return text;
}

/** What fits in `width` columns, and the rest. */
function cut(line: Line, width: number, atSpace: boolean): [Line, Line] {
  let left = width;
  for (const [i, span] of line.entries()) {
    const fitting = startOf(span.text, left);
    if (fitting !== span.text) {
      const space = atSpace ? span.text.lastIndexOf(" ", fitting.length) : -1;
      const isWholeWord = atSpace && space < 0 && line[i - 1]?.text.endsWith(" ") && columnsOf(span.text) < width;
      if (isWholeWord) return [line.slice(0, i), line.slice(i)];
      const [end, next] = space < 0 ? [fitting.length, fitting.length] : [space, space + 1];
      return [
        [...line.slice(0, i), { ...span, text: span.text.slice(0, end) }],
        [{ ...span, text: span.text.slice(next) }, ...line.slice(i + 1)],
      ];
    }
    left -= columnsOf(fitting);
  }
  return [line, []];
}

export function clip(line: Line, width: number): Line {
  return cut(line, width, false)[0];
}

/** Cut or padded to exactly `width` columns. */
function fit(line: Line, width: number): Line {
  const clipped = clip(line, width);
  return [...clipped, { text: " ".repeat(Math.max(0, width - widthOf(clipped))) }];
}

/** Later lines are indented, so that no part of a message can pass for a line of its own. */
export function wrap(line: Line, width: number, mostLines: number): Line[] {
  const lines: Line[] = [];
  for (let rest = line; rest.length > 0 && lines.length < mostLines; ) {
    const indent = lines.length > 0 ? "  " : "";
    const [first, others] = cut(rest, width - indent.length, true);
    lines.push([{ text: indent }, ...first]);
    rest = others;
  }
  return lines;
}

/** Sets columns of the given widths next to each other. */
export function sideBySide(
  columns: readonly (readonly [lines: readonly Line[], width: number])[],
  height: number,
): Line[] {
  return Array.from({ length: height }, (_, row) => columns.flatMap(([lines, width]) => fit(lines[row] ?? [], width)));
}
