// When the turns cannot all be true: which are in doubt, and the likeliest ways to mend them.

import { spoken } from "../cards/gems.js";
import { editGame } from "../game/changes.js";
import { save } from "../game/saving.js";
import { itemsAt } from "../game/table.js";
import { itemButton } from "../history/item-sheet.js";
import { goToGame, openSheet } from "../shared/navigation.js";
import { h } from "../shared/render.js";
import { box, button, group, para, rowButton } from "../shared/widgets.js";
import { citedView, stepsView } from "./argument.js";

/** @import {Game} from "../game/open-game.js" */

const REPAIRS_AT_FIRST = 3;

/** @param {Game} game @param {Api.RepairLine} repair */
function repairButton(game, { line, text, words, question }) {
  const [item] = itemsAt(game.table, [line]);
  const description = item ? { what: "Mended", item: game.table.history.indexOf(item) } : { what: words };
  const mend = () => save(() => editGame(game, [{ do: "set_line", line, text }], description));
  return rowButton(spoken(question), `If so: ${spoken(words)}`, mend);
}

/** A slip in the set-up spoils every later turn too, so its likeliest repair is always in sight.
 * @param {Api.RepairLine[]} repairs
 */
function firstRepairs(repairs) {
  const ofSetup = repairs.find((repair) => repair.turn === null);
  return repairs.filter((repair, rank) => rank < REPAIRS_AT_FIRST || repair === ofSetup);
}

/** @param {Api.Message[]} summary */
export const findingsView = (summary) => [
  h("h2", {}, "Something does not add up"),
  para(summary.map((finding) => finding.text).join(" ")),
];

/** The turns with these lines, each to be tapped and changed. @param {Game} game @param {number[]} lines */
export function turnsView(game, lines) {
  const items = itemsAt(game.table, lines).map((item) => h("li", {}, itemButton(game, item)));
  return h("ul", { class: "turns" }, items);
}

/** @param {Game} game @param {Api.NoDeal} report */
export function troubleView(game, { summary, conflict, suspects, steps, repairs, header }) {
  const { table } = game;
  const buttons = repairs.map((repair) => repairButton(game, repair));
  const showClash = () =>
    openSheet(() => ({
      title: "Why they clash",
      body: [stepsView(steps), citedView("The turns", table, conflict)],
    }));
  const showAll = () => openSheet(() => ({ title: "What really happened?", body: buttons }));
  const inDoubt = suspects.length > 0 ? suspects : conflict;
  return box(
    "trouble panel stack",
    findingsView(summary),
    repairs.length > 0 && h("h3", {}, "Tap the question whose answer is yes"),
    group(
      "stack tight",
      "Repairs",
      firstRepairs(repairs).map((repair) => repairButton(game, repair)),
    ),
    box(
      "pair",
      repairs.length > REPAIRS_AT_FIRST && button("More possibilities", showAll),
      header.length > 0 && button("Check the set-up", () => goToGame(game.id, "players")),
      button("Why they clash", showClash),
    ),
    inDoubt.length > 0 && h("h3", {}, "Or change a turn yourself"),
    turnsView(game, inDoubt),
  );
}
