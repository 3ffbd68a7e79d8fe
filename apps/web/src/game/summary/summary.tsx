import { createSeekableReplay, type Replay, type SeekableReplay } from "@shadowdrop/replay";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { numeral, t } from "../../ui/words";
import { FigureTable } from "./figure-table";
import { printRate } from "./figures";
import { HeightChart } from "./height-chart";

interface SummaryProps {
  /** One that verifies. Keep the same object between renders. */
  readonly replay: Replay;
  /** The seat listed first and charted in front. */
  readonly front?: number;
  /** Saves indexing the replay again. */
  readonly seekable?: SeekableReplay;
}

function figuresOf(replay: Replay, seekable: SeekableReplay): [name: string, bySeat: (string | number)[]][] {
  const { durationMs } = seekable;
  const boards = seekable.boardsAt(durationMs);
  const figures: ReturnType<typeof figuresOf> = [
    [t("Pieces a second"), boards.map((board) => printRate(board.pieces, board.toppedOutAt ?? durationMs))],
    boards.length > 1
      ? [t("Rows sent"), boards.map((board) => board.rowsSent)]
      : [t("Lines"), boards.map((board) => board.lines)],
    [t("Score"), boards.map((board) => board.score)],
  ];
  const lateness = replay.players.map((player) => player.latenessMs);
  if (lateness.some((ms) => ms !== undefined)) {
    figures.push([t("Lateness"), lateness.map((ms) => t("{seconds} s", { seconds: numeral((ms ?? 0) / 1000, 1) }))]);
  }
  return figures;
}

/** A finished round in figures, with a chart of the stacks' heights. A room should load it with `lazy`. */
export function Summary({ replay, front = 0, seekable: given }: SummaryProps): VNode {
  return useMemo(() => {
    const seekable = given ?? createSeekableReplay(replay);
    const seats = replay.players.length > 1 ? [front, 1 - front] : [0];
    return (
      <div class="summary">
        <FigureTable
          figures={figuresOf(replay, seekable)}
          names={replay.players.map(({ name }) => name)}
          seats={seats}
        />
        <HeightChart seekable={seekable} front={front} />
      </div>
    );
  }, [replay, front, given]);
}
