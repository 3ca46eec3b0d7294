// The controls' icons, each one stroked path on a square of 24.

import { h } from "./render.js";

const PATHS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  up: "M5 15l7-7 7 7",
  down: "M5 9l7 7 7-7",
  close: "M6 6l12 12M18 6L6 18",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  more: "M4.5 12h1M11.5 12h1M18.5 12h1",
  undo: "M8 5L4 9l4 4M4 9h10a5.5 5.5 0 0 1 0 11h-4",
  redo: "M16 5l4 4-4 4M20 9H10a5.5 5.5 0 0 0 0 11h4",
  hide: "M3 9c4 7 14 7 18 0M12 14.5V18M7 13.2L5 16M17 13.2l2 2.8",
  theme: "M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5z",
  envelope: "M2.5 5.5h19v13h-19zM2.5 5.5l9.5 8 9.5-8",
  pile: "M8 3.5h11v14H8zM5 7v13.5h11",
  notepad: "M5 4h14v17H5zM9 2v4M15 2v4M8.5 13l2.5 2.5 4.5-5",
  advice: "M4 10.5a6.5 6.5 0 1 0 13 0 6.5 6.5 0 1 0-13 0M15.3 15.3L21 21",
  history: "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0M12 7v5l3.5 2",
  review: "M3 5h5v5h5v5h4v4h4",
  players:
    "M5.5 8a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0M2.5 20a6.5 6 0 0 1 13 0M16 4.7a3.5 3.5 0 0 1 0 6.6M18 14.8a6 6 0 0 1 3.5 5.2",
  table: "M3.5 7l8-3 4.5 13-8 3zM14.5 6.5l6 1.5-3 11.5",
  accuse: "M3 20h10M6 11l6-7 5 4.5-6 7zM13.5 12.5L21 19",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  check: "M4 13l5 5L20 6",
  puzzle: "M8.5 9a3.5 3.5 0 1 1 5.5 2.9c-1.3.9-2 1.6-2 3.1M12 19v.5",
  share: "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {string} path @param {string} [classes] */
export const drawing = (path, classes = "icon") =>
  h("svg", { class: classes, viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: path }));

/** @param {IconName} name */
export const icon = (name) => drawing(PATHS[name], `icon ${name}-icon`);
