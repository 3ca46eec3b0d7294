// The notepad: the verdict, the grid, and what is still open.

import { spoken } from "../cards/gems.js";
import { hasGems } from "../cards/looks.js";
import { itemsAt } from "../game/table.js";
import { icon } from "../shared/icons.js";
import { h, memo } from "../shared/render.js";
import { aside, box, para, working } from "../shared/widgets.js";
import { gemGrid } from "./gem-grid.js";
import { notepadGrid } from "./grid.js";
import { chipsView, offersView } from "./offers.js";
import { troubleView } from "./trouble.js";
import { verdictView } from "./verdict.js";

/** @import {Game} from "../game/open-game.js" */

/** @param {Game} game */
function headline(game) {
  const { solution } = game;
  if (!solution) return box("verdict", working("Working out the odds…"));
  if ("repairs" in solution) return troubleView(game, solution);
  if ("cards" in solution) return verdictView(game, solution);
  return box("verdict", para(`There are no odds: ${solution.error}. The ticks and crosses are certain.`));
}

/** @param {Game} game */
function stillOpen({ table, solution }) {
  if (!solution || !("open" in solution) || solution.open.length === 0) return null;
  /** @param {Api.OpenLine} fact */
  const factView = ({ text, line }) =>
    h("li", {}, `${spoken(text)} `, h("small", {}, `(${itemsAt(table, [line])[0]?.when})`));
  return box(
    "panel stack tight",
    h("h3", {}, "Still open"),
    h("ul", { class: "bullets" }, solution.open.map(factView)),
  );
}

/** @param {Game} game @param {number} rems */
export function notepadScreen(game, rems) {
  const inputs = [game.reading, game.saved, game.holder, rems];
  return memo("notepad", inputs, () =>
    box(
      "stack",
      headline(game),
      offersView(game),
      hasGems(game.table) ? gemGrid(game) : notepadGrid(game, rems),
      aside(
        "Numbers are exact chances, in percent. ",
        !hasGems(game.table) && [icon("envelope"), " is the envelope. "],
        "A red corner is new since the last turn. Tap any square to see why.",
      ),
      chipsView(game.table),
      stillOpen(game),
    ),
  );
}
