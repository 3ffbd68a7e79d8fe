/** What moves the piece. */
export const MOVES = ["left", "right", "softDrop", "hardDrop", "rotateCw", "rotateCcw", "rotate180", "hold"] as const;
export type Move = (typeof MOVES)[number];

/** What acts on the page. */
const COMMANDS = ["view", "pause", "restart"] as const;
export type Command = (typeof COMMANDS)[number];

export const CONTROLS = [...MOVES, ...COMMANDS] as const;
export type Control = Move | Command;

/** For each control its physical keys (`KeyboardEvent.code`) and gamepad controls (as `PadReader` names them). */
export type Bindings = Readonly<Record<Control, readonly string[]>>;

export const DEFAULT_BINDINGS: Bindings = {
  left: ["ArrowLeft", "Pad14"],
  right: ["ArrowRight", "Pad15"],
  softDrop: ["ArrowDown", "Pad13"],
  hardDrop: ["Space", "Pad12"],
  rotateCw: ["ArrowUp", "KeyX", "Pad1"],
  rotateCcw: ["KeyZ", "Pad0"],
  rotate180: ["KeyA", "Pad3"],
  hold: ["KeyC", "Pad4", "Pad5"],
  view: ["KeyV", "Pad2"],
  pause: ["KeyP", "Escape", "Pad9"],
  restart: ["KeyR", "Pad8"],
};
