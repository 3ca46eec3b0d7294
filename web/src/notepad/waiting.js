// What stands above the notepad until the odds or the repairs have come.

import { solveAgain, stopSolving } from "../game/open-game.js";
import { h } from "../shared/render.js";
import { box, button, working } from "../shared/widgets.js";
import { citedView } from "./argument.js";
import { findingsView, turnsView } from "./trouble.js";

/** @import {Game} from "../game/open-game.js" */

const ODDS = { doing: "Working out the odds…", again: "Work out the odds" };
const REPAIRS = { doing: "Looking for the slip…", again: "Look for the slip" };

/** @param {Game} game @param {typeof ODDS} words */
function workView(game, { doing, again }) {
  if (game.isStopped)
    return box(
      "work",
      h("p", { role: "status" }, "Stopped."),
      button(again, () => solveAgain(game)),
    );
  // With no value, the bar only shows that work goes on.
  const share = game.progress === null ? { key: "unknown" } : { value: game.progress };
  const bar = h("progress", { ...share, "aria-label": doing });
  return box("work", box("stack tight", working(doing), bar), button("Stop", stopSolving));
}

/** @param {Game} game */
export function waitingView(game) {
  const { firstLook } = game;
  if (!firstLook || firstLook.fits) return box("verdict", workView(game, ODDS));
  return box(
    "trouble panel stack",
    findingsView(firstLook.summary),
    workView(game, REPAIRS),
    conflictView(game, firstLook.conflict),
  );
}

/** Repairs will soon stand here, and take effect at one tap. So until then there is nothing to aim at.
 * @param {Game} game @param {number[]} lines
 */
function conflictView(game, lines) {
  if (!game.isStopped) return citedView("These cannot all be true", game.table, lines);
  return lines.length > 0 && [h("h3", {}, "These clash. Tap the wrong one"), turnsView(game, lines)];
}
