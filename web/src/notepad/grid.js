// The notepad as it is printed: a row for each card, and a column for each holder.

import { ENVELOPE, FACE_UP, cardFace, cardsOf, hasLetters, holderIcon, isPlace } from "../cards/looks.js";
import { h, memo } from "../shared/render.js";
import { shortNames } from "../shared/words.js";
import { cellOf, gridProps } from "./cell.js";
import { openCell } from "./cell-sheet.js";
import { markOf } from "./odds.js";

/** @import {Table} from "../engine/send.js" @import {Reading} from "../game/open-game.js" */

const LETTER_REMS = 0.47;
const NARROWEST_CELL_REMS = 1.3;
const MARGIN_REMS = 1;
const FEWEST_LETTERS_LYING = 5;
const MOST_LETTERS_UPRIGHT = 11;

/** How the columns share the width, and whether the players' names lie or stand.
 * @param {Table} table @param {string[]} holders @param {number} rems
 */
function layoutOf(table, holders, rems) {
  const wanted = hasLetters(table) ? 3 : table.groups.length > 0 ? 9 : 8;
  const spare = rems - MARGIN_REMS - holders.length * NARROWEST_CELL_REMS;
  const nameRems = Math.max(Math.min(wanted, 4.6), Math.min(wanted, spare - 1));
  const letters = Math.floor((rems - MARGIN_REMS - nameRems) / holders.length / LETTER_REMS);
  const players = holders.filter((holder) => !isPlace(holder));
  const longest = Math.max(...players.map((name) => name.length));
  const isUpright = letters < Math.min(longest, FEWEST_LETTERS_LYING);
  return {
    classes: ["notepad", isUpright && "upright", nameRems < wanted - 1.5 && "crowded"]
      .filter(Boolean)
      .join(" "),
    style: {
      "--name": `${nameRems}rem`,
      "min-width": `${nameRems + holders.length * NARROWEST_CELL_REMS}rem`,
    },
    labels: shortNames(players, isUpright ? MOST_LETTERS_UPRIGHT : Math.max(letters, FEWEST_LETTERS_LYING)),
  };
}

/** @param {Reading} reading @param {number} rems */
export function notepadGrid(reading, rems) {
  const { table, solution } = reading;
  const holders = table.holders.filter((holder) => holder !== FACE_UP);
  const { classes, style, labels } = layoutOf(table, holders, rems);
  const first = cardsOf(table).find((card) => !table.face_up.includes(card));

  /** @param {string} holder @param {number} column */
  const head = (holder, column) =>
    h(
      "th",
      {
        scope: "col",
        class: holder === table.me ? "me" : isPlace(holder) ? holder : null,
        "aria-label": holder,
      },
      holderIcon(holder) || h("span", {}, labels[column]),
    );

  /** @param {string} card */
  const cells = (card) =>
    holders.map((holder, column) => {
      const { text, props } = cellOf(reading, card, holder, card === first && column === 0);
      return h("td", props, text);
    });

  /** @param {string} card */
  const row = (card) => {
    const inEnvelope = markOf(solution, card, ENVELOPE);
    return h(
      "tr",
      { key: card, class: inEnvelope === true ? "guilty" : inEnvelope === false ? "cleared" : null },
      memo("name", [table.rules], () => h("th", { scope: "row" }, h("div", {}, cardFace(table, card)))),
      table.face_up.includes(card)
        ? h("td", { colspan: holders.length, class: "face-up" }, "face up")
        : cells(card),
    );
  };

  /** @param {Api.Cards} kind */
  const section = ({ name, cards }) =>
    h(
      "tbody",
      {},
      table.kinds.length > 1 &&
        h("tr", { class: "kind" }, h("th", { scope: "rowgroup", colspan: holders.length + 1 }, name)),
      cards.map(row),
    );

  return h(
    "table",
    { class: classes, style, "aria-label": "Who has which card", ...gridProps(openCell) },
    h("thead", {}, h("tr", {}, h("th", { scope: "col" }, "Card"), holders.map(head))),
    table.kinds.map(section),
  );
}
