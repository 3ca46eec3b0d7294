// The grid of cards by holders. It is built once for a table, and then only the cells that change are touched.

import { el, percent, shape } from "./dom.js";
import { deckOf } from "./table.js";
import { explainCell } from "./why.js";

/**
 * @typedef {import("./types.js").Case} Case
 * @typedef {(card: string, holder: string) => boolean | number | null} Cells has, lacks, a share, or not proved
 */

/** @param {import("./types.js").Solution | null} solution @returns {Cells} */
function cellsOf(solution) {
  if (!solution || !("cards" in solution)) return (card, holder) => solution?.marks?.[card][holder] ?? null;
  return (card, holder) => {
    const count = solution.cards[card][holder];
    return count === solution.deals || (count !== "0" && Number(count) / Number(solution.deals));
  };
}

/** The cells, and whether the last turn made one certain. @param {Case} game */
export function marksOf({ solution, before }) {
  const [now, then] = [cellsOf(solution), cellsOf(before)];
  /** @param {string} card @param {string} holder */
  const isFresh = (card, holder) => before !== null && typeof now(card, holder) === "boolean" && typeof then(card, holder) !== "boolean";
  return { now, isFresh };
}

/** A cell's text, what a screen reader says, and its class. @param {ReturnType<Cells>} value */
function look(value) {
  if (typeof value === "number") return [percent(value), `${percent(value)}%`, `shade${Math.ceil(value * 8)}`];
  return value === null ? ["?", "not proved", ""] : value ? ["✓", "has it", "has"] : ["×", "lacks it", "lacks"];
}

/** @param {import("./types.js").Table} table */
const shapeOf = ({ kinds, holders, me, face_up: faceUp }) => JSON.stringify([kinds, holders, me, faceUp]);

const envelopeIcon = () => shape("svg", { viewBox: "0 0 20 14", role: "img", "aria-label": "envelope" }, shape("path", { d: "M1 1h18v12H1zl9 7 9-7" }));

/** @param {string[]} names */
const longest = (names) => Math.max(...names.map((name) => name.length));

export class NotepadGrid extends HTMLElement {
  shape = "";
  /** @type {Case | null} */
  game = null;
  /** @type {{card: string, row: HTMLElement, cells: {holder: string, mark: HTMLElement}[]}[]} */
  rows = [];

  /** @param {Case} game */
  draw(game) {
    this.game = game;
    if (this.shape !== shapeOf(game.table)) this.build(game.table);
    const { now, isFresh } = marksOf(game);
    for (const { card, row, cells } of this.rows) {
      row.classList.toggle("guilty", now(card, "envelope") === true);
      row.classList.toggle("cleared", now(card, "envelope") === false);
      for (const { holder, mark } of cells) {
        const [text, spoken, className] = look(now(card, holder));
        const isNew = isFresh(card, holder);
        const ariaLabel = `${card}, ${holder}: ${spoken}${isNew ? ", new" : ""}`;
        if (mark.ariaLabel === ariaLabel) continue;
        Object.assign(mark, { ariaLabel, textContent: text, className: isNew ? `${className} new` : className });
      }
    }
  }

  /** @param {import("./types.js").Table} table */
  build(table) {
    const holders = table.holders.filter((holder) => holder !== "table");
    Object.assign(this, { shape: shapeOf(table), rows: [] });
    /** @param {string} card */
    const addRow = (card) => {
      const cells = (table.face_up.includes(card) ? [] : holders).map((holder) => {
        const onclick = () => this.game && explainCell(this.game, card, holder);
        return { holder, mark: el("td", { tabIndex: -1, onclick }) };
      });
      const faceUp = cells.length === 0 && el("td", { colSpan: holders.length, className: "faded" }, "\u2002face up");
      const row = el("tr", {}, el("th", { scope: "row" }, card), faceUp, cells.map(({ mark }) => mark));
      this.rows.push({ card, row, cells });
      return row;
    };
    const heads = holders.map((holder) =>
      el("th", { scope: "col", title: holder, className: holder === table.me ? "me" : "" }, holder === "envelope" ? envelopeIcon() : el("span", {}, holder)),
    );
    const kinds = table.kinds.map(({ name, cards }) =>
      el("tbody", {}, el("tr", { className: "kind" }, el("th", { scope: "rowgroup", colSpan: holders.length + 1 }, name)), cards.map(addRow)),
    );
    const letters = longest(deckOf(table));
    // What fits across a phone decides whether the names lie or stand.
    const [width, room] = letters < 4 ? ["narrow", 40] : letters > 18 && holders.length < 7 ? ["wide", 25] : ["", 32];
    const isUpright = holders.length * longest(holders.filter((holder) => holder !== "envelope")) > room;
    const className = `notepad ${width} ${isUpright ? "upright" : ""} ${holders.length > 8 ? "crowded" : ""}`;
    const notepad = el("table", { className, role: "grid", ariaLabel: "Cards by holder" }, el("thead", {}, el("tr", {}, el("th", { scope: "col" }, "Card"), heads)), kinds);
    moveByArrows(notepad, holders.length);
    this.replaceChildren(notepad);
  }
}

customElements.define("notepad-grid", NotepadGrid);

/** Makes the grid one stop for Tab, with Enter for why. @param {HTMLElement} notepad @param {number} columns */
function moveByArrows(notepad, columns) {
  const cells = Array.from(notepad.querySelectorAll("td")).filter((cell) => cell.onclick);
  /** @type {Record<string, number>} */
  const steps = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns };
  cells[0].tabIndex = 0;
  notepad.onkeydown = (event) => {
    const isPress = ["Enter", " "].includes(event.key);
    const next = cells[cells.findIndex((cell) => cell === event.target) + (isPress ? 0 : steps[event.key])];
    if (!next) return;
    event.preventDefault();
    if (isPress) return next.click();
    cells.forEach((cell) => (cell.tabIndex = cell === next ? 0 : -1));
    next.focus();
  };
}
