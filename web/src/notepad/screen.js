// The notepad: the verdict, the grid, and what is still open.

import { spoken } from "../cards/gems.js";
import { hasGems } from "../cards/looks.js";
import { itemsAt } from "../game/table.js";
import { icon } from "../shared/icons.js";
import { h, memo } from "../shared/render.js";
import { state } from "../shared/store.js";
import { aside, box, para } from "../shared/widgets.js";
import { openCell } from "./cell-sheet.js";
import { gemGrid } from "./gem-grid.js";
import { notepadGrid } from "./grid.js";
import { estimatesOf, isInTrouble, knownOf, markOf, solvedOf } from "./odds.js";
import { chipsView, offersView } from "./offers.js";
import { outlookView } from "./outlook-view.js";
import { troubleView } from "./trouble.js";
import { doubtOf, verdictView } from "./verdict.js";
import { waitingView } from "./waiting.js";

/** @import {Game, Reading} from "../game/open-game.js" @import {View} from "../shared/render.js" */

/** @param {Game} game @param {Api.AdvisedDoubt | undefined} doubt */
function headline(game, doubt) {
  const { solution } = game;
  if (!solution) return waitingView(game);
  if ("repairs" in solution) return troubleView(game, solution);
  if ("cards" in solution) return verdictView(game, solution, doubt);
  return box("verdict", para(`There are no odds: ${solution.error}. The ticks and crosses are certain.`));
}

/** @param {Game} game */
const oddCards = ({ solution }) =>
  solution && "odd_cards" in solution && solution.odd_cards && aside(solution.odd_cards.text);

/** @param {Game} game */
function stillOpen({ table, solution }) {
  if (!solution || !("open" in solution) || solution.open.length === 0) return null;
  /** @param {Api.OpenLine} fact */
  const factView = ({ text, line }) =>
    h("li", {}, `${spoken(text)} `, h("small", {}, `(${itemsAt(table, [line])[0]?.when})`));
  return box(
    "panel stack tight still-open",
    h("h3", {}, "Still open"),
    h("ul", { class: "bullets" }, solution.open.map(factView)),
  );
}

/** @param {Reading} reading @returns {import("./cell.js").Pad} */
export const oddsPad = (reading) => ({
  table: reading.table,
  isOwn: false,
  markAt: (card, holder) => markOf(knownOf(reading), card, holder),
  remarkOn: (card, holder) =>
    typeof markOf(reading.solution, card, holder) === "boolean" &&
    typeof markOf(reading.before, card, holder) === "number" &&
    "new",
  tap: openCell,
});

/** @type {WeakMap<Reading, {rems: number, view: View}>} */
const grids = new WeakMap();

/** @param {Reading} reading @param {number} rems */
function gridOf(reading, rems) {
  const known = grids.get(reading);
  if (known?.rems === rems) return known.view;
  const view = notepadGrid(oddsPad(reading), rems);
  grids.set(reading, { rems, view });
  return view;
}

/** Makes the largest part of the view ahead of time. @param {Reading} reading */
export function prepareNotepad(reading) {
  if (!hasGems(reading.table)) gridOf(reading, state.notepadRems);
}

/** @param {Game} game */
function legend(game) {
  const { table, solution } = game;
  const envelope = !hasGems(table) && [icon("envelope"), " is the envelope. "];
  if (isInTrouble(knownOf(game))) {
    return aside(envelope, "Until the slip is mended, only the marks that hold wherever it is are shown.");
  }
  if (!solution) return aside(envelope, "Ticks and crosses are certain. The odds may add a few.");
  return aside(
    estimatesOf(solution)
      ? "Ticks and crosses are certain. Each number estimates the chance, in percent, that the card is there. "
      : "Each number is the exact chance, in percent, that the card is there. ",
    envelope,
    "A red corner is new since the last turn. Tap any square to see why.",
  );
}

/** @param {Game} game @param {number} rems */
export function notepadScreen(game, rems) {
  const doubt = doubtOf(game);
  const inputs = [
    game.reading,
    doubt,
    game.saved.log,
    game.saved.waiting.length,
    game.progress,
    game.holder,
    game.outlook,
    rems,
  ];
  return memo("notepad", inputs, () =>
    box(
      "stack",
      headline(game, doubt),
      oddCards(game),
      offersView(game),
      hasGems(game.table) ? gemGrid(game, oddsPad(game)) : gridOf(game.reading, rems),
      solvedOf(game.solution) && outlookView(game),
      legend(game),
      chipsView(game.table),
      stillOpen(game),
    ),
  );
}
