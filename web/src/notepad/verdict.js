// How near the case is to being solved, and what the last turn added.

import { spoken } from "../cards/gems.js";
import { ENVELOPE, cardRow, holderName } from "../cards/looks.js";
import { accuseRightly } from "../entry/sheet.js";
import { isOver } from "../game/table.js";
import { h } from "../shared/render.js";
import { aside, box, mainButton, para } from "../shared/widgets.js";
import { capitalised, counted, listed, percent } from "../shared/words.js";
import { guiltyCards, isSolved, likeliest, newCertainties } from "./odds.js";

/** @import {Game} from "../game/open-game.js" @import {Certainty} from "./odds.js" */

/** @param {Certainty} certainty */
const finding = ({ card, holder }) =>
  holder === ENVELOPE ? `${spoken(card)} is in the envelope` : `${holderName(holder)} has ${spoken(card)}`;

/** The ticks by name, and the crosses by number. @param {Certainty[]} certainties */
function newsOf(certainties) {
  const ticks = certainties.filter(({ has }) => has).map(finding);
  const crosses = certainties.length - ticks.length;
  const parts = crosses > 0 ? [...ticks, `${counted(crosses, "more square")} ruled out`] : ticks;
  return parts.join("; ") || "nothing new is certain";
}

/** @param {Api.Solved} solved */
export const fieldOf = ({ solution_count: count }) =>
  count ? counted(count, "possible answer") : "Too many possible answers to count";

/** @param {Game} game @param {string[]} cards */
function solvedView(game, cards) {
  const { table } = game;
  const canWin =
    table.me && !isOver(table) && ![...table.course.accused, ...table.course.out].includes(table.me);
  return box(
    "verdict solved stack",
    h("h2", { class: "stamp" }, "Solved"),
    cardRow(table, cards, "hand"),
    canWin && mainButton("I accuse, and win", () => accuseRightly(game, cards)),
    canWin && !table.course.may_accuse.includes(table.me ?? "") && aside("Wait for your turn to accuse."),
  );
}

/** @param {Game} game @param {Api.Solved} solved */
export function verdictView(game, solved) {
  const { table, before } = game;
  const guilty = guiltyCards(table, solved);
  if (isSolved(solved)) return solvedView(game, guilty);
  /** @param {{cards: string[], chance: number}} envelope */
  const row = ({ cards, chance }) =>
    h("li", {}, h("b", { class: "share" }, `${percent(chance)}%`), capitalised(spoken(listed(cards))));
  // The grid has the chance of each single card.
  const rows = likeliest(solved)
    .filter(({ cards }) => cards.length > 1)
    .map(row);
  return box(
    "verdict stack",
    h("h2", {}, fieldOf(solved)),
    guilty.length > 0 && box("row", para("In the envelope:"), cardRow(table, guilty)),
    rows.length > 0 && h("ol", { class: "shares", "aria-label": "The likeliest" }, rows),
    table.history.length > 0 &&
      aside(before ? `Last turn: ${newsOf(newCertainties(table, solved, before))}.` : "Last turn:"),
  );
}
