// The switch between the exact odds and those by how people play, and what was read in their play.

import { spoken } from "../cards/gems.js";
import { changeOutlook } from "../game/open-game.js";
import { aside, box, chip, group } from "../shared/widgets.js";
import { estimatesOf } from "./odds.js";

/** @import {Game} from "../game/open-game.js" */

/** Nothing until there is a question to read. @param {Game} game */
export function outlookView(game) {
  const { history, turns } = game.table;
  if (!turns.telling || !history.some(({ entry }) => ["suggestion", "question"].includes(entry.kind)))
    return null;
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
