// A cell up close: why it is certain, or else its chance and what would follow either way.

import { spoken } from "../cards/gems.js";
import { ENVELOPE, FACE_UP, cardArt, cardRow, holderTitle, isPlace } from "../cards/looks.js";
import { ask, query } from "../engine/queries.js";
import { edited } from "../engine/send.js";
import { currentGame } from "../game/open-game.js";
import { solve } from "../game/solving.js";
import { openForm } from "../shared/navigation.js";
import { h } from "../shared/render.js";
import { aside, box, chip, complaint, group, para, working } from "../shared/widgets.js";
import { capitalised, percent } from "../shared/words.js";
import { citedView, stepsView } from "./argument.js";
import { marksView } from "./marks-list.js";
import {
  estimatesOf,
  exactChance,
  guiltyCards,
  isInTrouble,
  isSolved,
  knownOf,
  markOf,
  newCertainties,
  solvedOf,
} from "./odds.js";
import { fieldOf } from "./verdict.js";

/**
 * @import {Game} from "../game/open-game.js"
 * @import {Sheet} from "../shared/sheet.js"
 * @import {Certainty, Mark} from "./odds.js"
 * @typedef {{card: string, holder: string, supposed: boolean | null}} Look
 */

/** @param {string} card @param {string} holder */
export function openCell(card, holder) {
  /** @type {Look} */
  const first = { card, holder, supposed: null };
  openForm(first, (look, set) => {
    const game = currentGame();
    return game ? cellSheet(game, look, set) : { title: spoken(card), body: null };
  });
}

/** @param {Look} look @param {Mark} mark */
function titleOf({ card, holder }, mark) {
  // Without odds, the reasons may prove what the marks leave open.
  if (mark === null) return `${holderTitle(holder)} and ${spoken(card)}`;
  const verb = mark === true ? "has" : mark === false ? "does not have" : "may have";
  return `${holderTitle(holder)} ${verb} ${spoken(card)}`;
}

/** The rest of the card's row, to step along it. @param {Game} game @param {Look} look @param {(look: Look) => void} set */
function holderChips(game, look, set) {
  /** @param {string} holder */
  const holderChip = (holder) => {
    const mark = markOf(knownOf(game), look.card, holder);
    const said = typeof mark === "number" ? `${percent(mark)}%` : mark === null ? "?" : mark ? "yes" : "no";
    const name = isPlace(holder) ? capitalised(holder) : holder;
    return chip([name, " ", h("b", {}, said)], holder === look.holder, () =>
      set({ ...look, holder, supposed: null }),
    );
  };
  return group(
    "chip-row",
    "Who has it",
    game.table.holders.filter((holder) => holder !== FACE_UP).map(holderChip),
  );
}

/** @param {Certainty[]} certainties @param {string[]} holders */
function consequencesView(certainties, holders) {
  if (certainties.length === 0) return para("Nothing else would be certain.");
  return marksView(certainties, holders, { has: "would have", lacks: "would not have" });
}

/** @param {Game} game @param {Look} look */
function supposition({ log, table, solution }, { card, holder, supposed }) {
  /** @type {Api.HappeningData} */
  const entry = { kind: "holding", holder, cards: [card], count: supposed ? 1 : 0 };
  const { value, error } = query(["suppose", log, entry], async (signal) =>
    solve(await edited(log, [{ do: "add", entry }], signal), signal),
  );
  if (!value) return complaint(error) || working("Working it out…");
  const solved = solvedOf(value);
  if (!solved) return complaint("That cannot be worked out here.");
  // That nobody else has a card that is supposed here goes without saying.
  const isObvious = (/** @type {Certainty} */ own) =>
    own.card === card && (supposed || own.holder === holder);
  const certainties = newCertainties(table, solved, solution).filter((own) => !isObvious(own));
  const outcome = isSolved(solved)
    ? [h("h3", {}, "The case would be solved"), cardRow(table, guiltyCards(table, solved))]
    : h("h3", {}, `${fieldOf(solved)} would be left`);
  const holders = [ENVELOPE, ...table.holders.filter((own) => own !== ENVELOPE)];
  return box(
    "supposition stack",
    outcome,
    consequencesView(certainties, holders),
    aside("This is only a thought. Nothing is saved."),
  );
}

/** @param {Game} game @param {Look} look @param {(look: Look) => void} set @param {number} chance */
function openView(game, look, set, chance) {
  const solved = solvedOf(game.solution);
  /** @param {string} label @param {boolean} value */
  const suppose = (label, value) =>
    chip(label, look.supposed === value, () =>
      set({ ...look, supposed: look.supposed === value ? null : value }),
    );
  return [
    h("p", { class: "chance" }, cardArt(game.table, look.card), h("b", {}, `${percent(chance)}%`), " chance"),
    solved &&
      estimatesOf(solved) &&
      aside(
        `That is by how they play. By the cards alone it is ${percent(exactChance(solved, look.card, look.holder))}%.`,
      ),
    group("segments", "Suppose", suppose("Suppose yes", true), suppose("Suppose no", false)),
    look.supposed !== null && supposition(game, look),
  ];
}

/** @param {Game} game @param {Look} look */
function reasons(game, { card, holder }) {
  const { log, table } = game;
  if (isInTrouble(knownOf(game))) {
    return aside("The odds and the reasons come back once the slip is mended, above the notepad.");
  }
  const { value: why, error } = ask("why", { log, card, holder });
  if (!why) return complaint(error) || working("Finding the reasons…");
  if (why.certain) return [stepsView(why.steps), citedView("It rests on", table, why.lines)];
  const { known } = why;
  return [
    known && [
      h("h3", { class: "eyebrow" }, "What is certain"),
      para(spoken(known.summary.text)),
      stepsView(known.steps),
    ],
    citedView("What bears on it", table, why.bearing) || aside("No turn has named this card so far."),
  ];
}

/** @param {Game} game @param {Look} look @param {(look: Look) => void} set @returns {Sheet} */
function cellSheet(game, look, set) {
  const mark = markOf(knownOf(game), look.card, look.holder);
  return {
    title: titleOf(look, mark),
    height: "tall",
    body: [
      holderChips(game, look, set),
      typeof mark === "number" && openView(game, look, set, mark),
      reasons(game, look),
    ],
  };
}
