import { type Board, OVERTIME_MS, OVERTIME_STEP_MS, overtimeRows } from "@shadowdrop/engine";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../../ui/words";
import type { WellProps } from "./well";

const WARNING_MS = 10_000;
const STEP_MS = 500;

/** What overtime adds now, and how far the warning of its next rise has run, from 0 to 1. Null long before the first. */
export function overtimeAt(timeMs: number): { readonly rows: number; readonly nearness: number } | null {
  const rows = overtimeRows(timeMs);
  const leftMs = OVERTIME_MS + rows * OVERTIME_STEP_MS - timeMs;
  return rows === 0 && leftMs > WARNING_MS ? null : { rows, nearness: Math.max(0, 1 - leftMs / WARNING_MS) };
}

/** Over a well that plays bonus attacks: back-to-back and overtime. The painter says what each clear sent. */
export function Bonus({ board, follow }: Pick<WellProps, "follow"> & { readonly board: Board }): VNode {
  // Its parent renders at each lock, but overtime comes whether or not the player acts.
  const [seen, setSeen] = useState<{ readonly since: Board; readonly timeMs: number }>();
  useLayoutEffect(() => {
    let { timeMs } = board;
    return follow?.((next) => {
      if (!next.board || Math.abs(next.board.timeMs - timeMs) < STEP_MS) return;
      timeMs = next.board.timeMs;
      setSeen({ since: board, timeMs });
    });
  }, [board, follow]);
  const overtime = overtimeAt(seen?.since === board ? seen.timeMs : board.timeMs);
  return (
    <div class="bonus">
      {board.backToBack && <p class="bonus-streak">{t("Back-to-back")}</p>}
      {overtime && (
        <p
          class={overtime.rows > 0 ? "bonus-overtime on" : "bonus-overtime"}
          style={{ "--nearness": overtime.nearness }}
        >
          {t("Overtime")} <b>{overtime.rows > 0 ? `+${overtime.rows}` : t("overtime|soon")}</b>
        </p>
      )}
    </div>
  );
}
