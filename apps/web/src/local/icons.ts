export const ICONS = {
  play: "M7 4l13 8-13 8z",
  pause: "M8 5v14M16 5v14",
  restart: "M4 4v5h5M4.5 9A8 8 0 1 1 5 16",
} as const;
