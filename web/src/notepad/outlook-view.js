// The switch between the exact odds and those by how people play, and what was read in their play.

import { spoken } from "../cards/gems.js";
import { changeOutlook } from "../game/open-game.js";
import { aside, box, chip, group } from "../shared/widgets.js";
import { estimatesOf } from "./odds.js";

/** @import {Game} from "../game/open-game.js" */

/** Nothing until there is a suggestion to read. @param {Game} game */
export function outlookView(game) {
  if (!game.table.history.some(({ entry }) => entry.kind === "suggestion")) return null;
  if (!game.table.turns.suggestions) return null;
  /** @param {string} label @param {boolean} byPlay */
  const choice = (label, byPlay) =>
    chip(label, game.outlook.byPlay === byPlay, () => changeOutlook(game, { byPlay }));
  const tell = estimatesOf(game.solution)?.reading.tell;
  return box(
    "outlook stack tight",
    group("segments", "Odds", choice("By the cards alone", false), choice("By how they play", true)),
    tell && aside(spoken(tell.text)),
  );
}
