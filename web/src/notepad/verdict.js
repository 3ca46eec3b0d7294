// How near the case is to being solved, and what the last turn added.

import { accuseButton, doubtView } from "../advice/doubt.js";
import { spoken } from "../cards/gems.js";
import { ENVELOPE, cardRow, holderName } from "../cards/looks.js";
import { ask } from "../engine/queries.js";
import { adviseFields } from "../game/outlook.js";
import { isOver, ownHand } from "../game/table.js";
import { openSheet } from "../shared/navigation.js";
import { h } from "../shared/render.js";
import { aside, box, button, para } from "../shared/widgets.js";
import { capitalised, counted, listed, percent } from "../shared/words.js";
import { envelopeSheet } from "./argument.js";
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

/** Whether the owner can enter an accusation. Against bots, the dock makes it. @param {Game} game */
const canWin = ({ table, saved }) =>
  !saved.practice &&
  table.me &&
  !isOver(table) &&
  ![...table.course.accused, ...table.course.out].includes(table.me);

/** The risk of a slip, once there is an accusation to make. @param {Game} game */
export function doubtOf(game) {
  if (!isSolved(game.solution) || !canWin(game) || !ownHand(game.table)) return undefined;
  return ask("advise", { log: game.log, top: 0, ...adviseFields(game.outlook) }).value?.accuse.doubt;
}

/** @param {Game} game */
const whyButton = ({ log, table }) =>
  button("Why?", () => openSheet(() => envelopeSheet(log, table)), { "aria-label": "Why is that certain?" });

/** @param {Game} game @param {string[]} cards @param {Api.AdvisedDoubt | undefined} doubt */
function solvedView(game, cards, doubt) {
  const { table } = game;
  const mayAccuseNow = table.course.may_accuse.includes(table.me ?? "");
  return box(
    "verdict solved stack",
    h("h2", { class: "stamp" }, "Solved"),
    cardRow(table, cards, "hand"),
    doubtView(game, doubt),
    box("pair", canWin(game) && accuseButton(game, cards, !doubt?.warning), whyButton(game)),
    canWin(game) && !mayAccuseNow && aside("Wait for your turn to accuse."),
  );
}

/** @param {Game} game @param {Api.Solved} solved @param {Api.AdvisedDoubt | undefined} doubt */
export function verdictView(game, solved, doubt) {
  const { table, before } = game;
  const guilty = guiltyCards(table, solved);
  if (isSolved(solved)) return solvedView(game, guilty, doubt);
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
      aside(before ? `Last turn: ${newsOf(newCertainties(table, solved, before))}.` : "Last turn: …"),
  );
}
