// One cell of the notepad, and moving between cells.

import { spoken } from "../cards/gems.js";
import { percent } from "../shared/words.js";

/**
 * @typedef {object} Pad what a grid shows: the odds, or the player's own marks
 * @property {import("../engine/send.js").Table} table
 * @property {boolean} isOwn
 * @property {(card: string, holder: string) => import("./odds.js").Mark} markAt
 * @property {(card: string, holder: string) => string | false} remarkOn a word or two, which is the cell's class too
 * @property {(card: string, holder: string) => void} tap
 */

const SHADES = 6;

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

/** @param {import("./odds.js").Mark} mark */
function lookOf(mark) {
  if (mark === null) return { text: "", said: "not known", classes: "unknown" };
  if (mark === true) return { text: "", said: "has it", classes: "has" };
  if (mark === false) return { text: "×", said: "lacks it", classes: "lacks" };
  return { text: percent(mark), said: `${percent(mark)}%`, classes: `shade${Math.ceil(mark * SHADES)}` };
}

/** A cell's text and attributes. The first cell is the grid's one stop for Tab.
 * @param {Pad} pad @param {string} card @param {string} holder @param {boolean} isFirst
 */
export function cellOf(pad, card, holder, isFirst) {
  const { text, said, classes } = lookOf(pad.markAt(card, holder));
  const remark = pad.remarkOn(card, holder);
  const props = {
    role: "gridcell",
    class: remark ? `${classes} ${remark.replace(" ", "-")}` : classes,
    tabindex: isFirst ? 0 : -1,
    "aria-label": `${spoken(card)}, ${holder}: ${said}${remark ? `, ${remark}` : ""}`,
    "data-card": card,
    "data-holder": holder,
    "data-repeats": pad.isOwn,
  };
  return { text, props };
}

/** @param {Event} event */
const cellAt = ({ target }) => (target instanceof Element ? target.closest("td") : null);

/** @param {HTMLTableCellElement} cell @param {[number, number]} step */
function neighbour(cell, [down, across]) {
  const rows = Array.from(cell.closest("table")?.rows ?? []).filter((row) =>
    row.querySelector("[data-card]"),
  );
  const row = rows[rows.findIndex((own) => own.contains(cell)) + down];
  return row?.cells[cell.cellIndex + across];
}

/** What makes a table of such cells a grid. @param {(card: string, holder: string) => void} open */
export function gridProps(open) {
  /** @param {Event} event */
  const onclick = (event) => {
    const { card, holder } = cellAt(event)?.dataset ?? {};
    if (card && holder) open(card, holder);
  };
  /** @param {KeyboardEvent} event */
  const onkeydown = (event) => {
    const cell = cellAt(event);
    if (event.key === "Enter" || event.key === " ") onclick(event);
    else if (cell && event.key in ARROWS) neighbour(cell, ARROWS[event.key])?.focus();
    else return;
    event.preventDefault();
  };
  return { role: "grid", onclick, onkeydown };
}
