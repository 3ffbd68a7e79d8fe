import { type Board, PIECE_KINDS, previewOf, printStack, type Start } from "@shadowdrop/engine";
import { encoder, Field, type Pages } from "tetris-fumen";
import { t } from "../../ui/words";
import { findFumen } from "./pasted";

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

/** A piece that is not locked is still falling, so the same piece on the next page is not dealt again. */
function piecesShown(pages: Pages): string {
  let falling: string | null = null;
  let pieces = "";
  for (const { operation, flags } of pages) {
    if (!operation) continue;
    if (operation.type !== falling) pieces += operation.type;
    falling = flags.lock ? null : operation.type;
  }
  return pieces;
}

/** The first page's position, from a text with a fumen in it. The pieces are its quiz's, or else its pages'. */
export function parseFumen(text: string): ParsedFumen {
  const pages = findFumen(text);
  if (!pages) return { ok: false, problem: t("That is not a fumen. One has “v115@” in it.") };
  if (!pages[0]) return { ok: false, problem: t("That fumen is damaged or cut short.") };
  const { field, comment } = pages[0];
  field.clearLine();
  const picture = field.str({ garbage: false }).replaceAll("_", ".").replaceAll("X", "G");
  const quiz = QUIZ.exec(comment.replace(/\s/g, "").toUpperCase());
  return {
    ok: true,
    start: {
      rows: picture.split("\n").filter(Boolean),
      queue: quiz ? `${quiz[2]}${quiz[3]}` : piecesShown(pages),
      hold: PIECE_KINDS.find((kind) => kind === quiz?.[1]) ?? null,
    },
  };
}
