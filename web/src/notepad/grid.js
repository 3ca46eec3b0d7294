// The notepad as it is printed: a row for each card, and a column for each holder.

import { ENVELOPE, FACE_UP, cardFace, cardsOf, hasLetters, holderIcon, isPlace } from "../cards/looks.js";
import { h, memo } from "../shared/render.js";
import { shortNames } from "../shared/words.js";
import { cellOf, gridProps } from "./cell.js";

/**
 * @import {Table} from "../engine/send.js"
 * @import {Pad} from "./cell.js"
 * @import {Child, Props} from "../shared/render.js"
 */

const LETTER_REMS = 0.47;
const NARROWEST_CELL_REMS = 1.3;
const MARGIN_REMS = 1;
/** Names that would have to be cut shorter than this stand upright instead. */
const FEWEST_LETTERS_LYING = 9;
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
      "--columns": holders.length,
      "min-width": `${nameRems + holders.length * NARROWEST_CELL_REMS}rem`,
    },
    labels: shortNames(players, isUpright ? MOST_LETTERS_UPRIGHT : letters),
  };
}

/** The roles are spelt out, since some browsers take a table's meaning away with its layout.
 * @param {Props} props @param {...Child} cells
 */
const row = (props, ...cells) => h("tr", { role: "row", ...props }, ...cells);

/** @param {Pad} pad @param {string[]} holders @param {string[]} labels the players' short names */
function headView({ table, isOwn }, holders, labels) {
  const corner = isOwn ? "Card" : hasLetters(table) ? "%" : "Chance, %";
  /** @param {string} holder @param {number} column */
  const head = (holder, column) => {
    const classes = holder === table.me ? "me" : isPlace(holder) ? holder : null;
    const props = { role: "columnheader", class: classes, "aria-label": holder };
    return h("th", props, holderIcon(holder) || h("span", {}, labels[column]));
  };
  return h(
    "thead",
    { role: "rowgroup" },
    row({}, h("th", { role: "columnheader" }, corner), holders.map(head)),
  );
}

/** @param {Pad} pad @param {string} card @param {string[]} holders @param {boolean} isFirst */
function cardView(pad, card, holders, isFirst) {
  const { table } = pad;
  const name = memo("name", [table.rules], () => h("th", { role: "rowheader" }, cardFace(table, card)));
  if (table.face_up.includes(card)) {
    return row(
      { key: card, class: "cleared" },
      name,
      h("td", { role: "gridcell", class: "face-up" }, "face up"),
    );
  }
  const cells = holders.map((holder, column) => cellOf(pad, card, holder, isFirst && column === 0));
  const inEnvelope = pad.markAt(card, ENVELOPE);
  const classes = inEnvelope === true ? "guilty" : inEnvelope === false ? "cleared" : null;
  const view = row(
    { class: classes },
    name,
    cells.map(({ text, props }) => h("td", props, text)),
  );
  // A turn leaves many rows as they were.
  return memo(card, [table.rules, JSON.stringify(cells)], () => view);
}

/** @param {Pad} pad @param {number} rems */
export function notepadGrid(pad, rems) {
  const { table } = pad;
  const holders = table.holders.filter((holder) => holder !== FACE_UP);
  const { classes, style, labels } = layoutOf(table, holders, rems);
  const first = cardsOf(table).find((card) => !table.face_up.includes(card));
  /** @param {Api.Cards} kind */
  const section = ({ name, cards }) =>
    h(
      "tbody",
      { role: "rowgroup" },
      table.kinds.length > 1 && row({ class: "kind" }, h("th", { role: "rowheader" }, name)),
      cards.map((card) => cardView(pad, card, holders, card === first)),
    );
  return h(
    "table",
    { class: classes, style, "aria-label": "Who has which card", ...gridProps(pad.tap) },
    memo("head", [JSON.stringify([holders, labels, table.me, pad.isOwn])], () =>
      headView(pad, holders, labels),
    ),
    table.kinds.map(section),
  );
}
