import { type Board, PIECE_KINDS, previewOf, printStack, type Start } from "@shadowdrop/engine";
import { decoder, encoder, Field, type Pages } from "tetris-fumen";

const EDITOR = "https://fumen.zui.jp/?";
/** A fumen's field is this high, so anything above is left out. */
const FIELD_HEIGHT = 23;
/** Fumen's way to give the held piece, the falling one and those to come, in a page's comment. */
const QUIZ = /^#Q=\[([IOTSZJL]?)\]\(([IOTSZJL]?)\)([IOTSZJL]*)/;

export function fumenLink(board: Board): string {
  const field = printStack(board).slice(-FIELD_HEIGHT).join("").replaceAll(".", "_").replaceAll("G", "X");
  const comment = `#Q=[${board.hold ?? ""}](${board.piece?.kind ?? ""})${previewOf(board).join("")}`;
  return EDITOR + encoder.encode([{ field: Field.create(field), comment }]);
}

type ParsedFumen = { readonly ok: true; readonly start: Start } | { readonly ok: false; readonly problem: string };

function pagesOf(text: string): Pages {
  try {
    return decoder.decode(decodeURIComponent(text).replace(/(@[^#]*)#.*/s, "$1"));
  } catch {
    return [];
  }
}

/** The first page's position, from a fumen or a link to one. The pieces are its quiz's, or else those its pages place. */
export function parseFumen(text: string): ParsedFumen {
  if (!/[vmd]11[05](@|%40)/.test(text)) return { ok: false, problem: "That is not a fumen. One has “v115@” in it." };
  const pages = pagesOf(text);
  if (!pages[0]) return { ok: false, problem: "That fumen is damaged or cut short." };
  const { field, comment } = pages[0];
  field.clearLine();
  const picture = field.str({ garbage: false }).replaceAll("_", ".").replaceAll("X", "G");
  const quiz = QUIZ.exec(comment.replace(/\s/g, "").toUpperCase());
  const placed = pages.map(({ operation, flags }) => (flags.lock && operation?.type) || "").join("");
  return {
    ok: true,
    start: {
      rows: picture.split("\n").filter(Boolean),
      queue: quiz ? `${quiz[2]}${quiz[3]}` : placed,
      hold: PIECE_KINDS.find((kind) => kind === quiz?.[1]) ?? null,
    },
  };
}
