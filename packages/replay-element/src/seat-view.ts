import { type Board, previewOf } from "@shadowdrop/engine";
import { type Look, Painter, trayScene, WellPainter } from "@shadowdrop/painter";
import { make } from "./make";

const PREVIEWS = 5;

/** One player's name, well, held piece and previews. */
export class SeatView {
  readonly name = make("bdi", { translate: "no" });
  readonly element = make("figure", {}, make("figcaption", {}, this.name));
  private readonly well = new WellPainter(this.addPicture("well"));
  private readonly hold = new Painter(this.addPicture("hold"));
  private readonly next = new Painter(this.addPicture("next"));

  show(board: Board, look: Look): void {
    this.well.show({ board }, look);
    this.hold.paint(trayScene({ pieces: board.hold ? [board.hold] : [], slots: 1, used: board.holdUsed }, look));
    this.next.paint(trayScene({ pieces: previewOf(board), slots: PREVIEWS }, look));
  }

  /** Makes the next board appear with no motion. */
  cut(): void {
    this.well.cut();
  }

  dispose(): void {
    for (const painter of [this.well, this.hold, this.next]) painter.dispose();
  }

  private addPicture(name: string): HTMLElement {
    return this.element.appendChild(make("div", { class: name }));
  }
}
