export { blockPath } from "./figures";
export { DEFAULT_LOOK, type Feat, type Ink, type Look } from "./look";
export { freshClear, isContinuation, type Motion, NO_MOTION, nextMotion } from "./motion";
export { Painter } from "./painter";
export { type Area, CELL, type Scene, type Shape } from "./scene";
export { svgOf } from "./svg";
export { type Tray, trayScene } from "./tray";
export { type Moment, WELL_AREA, type WellBoards, wellScene } from "./well";
export { WellPainter } from "./well-painter";
