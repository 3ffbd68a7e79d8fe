import { t } from "../../ui/words";
import type { Control } from "./controls";

export const controlNames = (): Readonly<Record<Control, string>> => ({
  left: t("Move left"),
  right: t("Move right"),
  softDrop: t("Soft drop"),
  hardDrop: t("Hard drop"),
  rotateCw: t("Turn right"),
  rotateCcw: t("Turn left"),
  rotate180: t("Half turn"),
  hold: t("move|Hold"),
  view: t("Switch view"),
  pause: t("Pause"),
  restart: t("Restart"),
});
