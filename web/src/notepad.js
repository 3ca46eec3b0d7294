// The verdict, and the grid of cards by holders.

import { aside, box, el, percent } from "./dom.js";
import { explainCell, troubleCard } from "./why.js";

/**
 * @typedef {import("./types.js").Case} Case
 * @typedef {import("./types.js").Solved} Solved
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

/** @param {Case} game */
export function notepadPanel(game) {
  const { solution } = game;
  if ("error" in solution) return box("stack", el("p", { className: "card" }, `There are no odds: ${solution.error}. These marks are proved.`), grid(game));
  if ("repairs" in solution) return box("stack", troubleCard(game, solution), solution.marks && [aside("These marks hold under every repair."), grid(game)]);
  const open = solution.open.map(({ text, line }) => el("li", {}, `${text} `, el("small", {}, `(line ${line})`)));
  const key = "Numbers are the exact chance in percent. A dark corner is new this turn. Tap a cell for why.";
  return box("stack", verdict(game, solution), grid(game), aside(key), open.length > 0 && box("card", el("h3", {}, "Still open"), el("ul", {}, open)));
}

/** @param {Case} game @param {Solved} solved */
function verdict(game, { solutions, solution_count: count, deals }) {
  if (count === 1) return box("verdict stack", el("h2", { className: "stamp" }, "Solved"), el("p", { className: "solution" }, solutions[0].cards.join(", ")));
  const rows = solutions.map((envelope) =>
    el("li", { className: "row" }, el("span", { className: "share" }, `${percent(Number(envelope.deals) / Number(deals))}%`), el("span", { className: "grow" }, envelope.cards.join(", "))),
  );
  return box("verdict stack", el("h2", {}, `${count.toLocaleString("en")} possible envelopes`), el("ol", { className: "plain" }, rows), news(game));
}

/** What the last turn made certain, in a line. @param {Case} game */
function news({ table, solution, before }) {
  if (!before) return null;
  const [now, then] = [cellsOf(solution), cellsOf(before)];
  const cells = table.kinds.flatMap((kind) => kind.cards).flatMap((card) => table.holders.map((holder) => ({ card, holder })));
  const fresh = cells.filter(({ card, holder }) => typeof now(card, holder) === "boolean" && typeof then(card, holder) !== "boolean");
  const ticks = fresh.filter(({ card, holder }) => now(card, holder)).map(({ card, holder }) => `${holder} has ${card}`);
  const crosses = fresh.length - ticks.length;
  const parts = [...ticks, crosses > 0 && `${crosses} new ${crosses === 1 ? "cross" : "crosses"}`].filter(Boolean);
  return el("small", {}, `Last turn: ${parts.join("; ") || "nothing new is certain"}.`);
}

/** @param {Case} game */
function grid(game) {
  const { table, solution, before } = game;
  const [now, then, holders] = [cellsOf(solution), cellsOf(before), table.holders.filter((holder) => holder !== "table")];
  /** @param {string} card @param {string} holder */
  const cell = (card, holder) => {
    const value = now(card, holder);
    const [text, spoken, className] =
      typeof value === "number" ? [percent(value), `${percent(value)}%`, ""] : value === null ? ["?", "not proved", ""] : value ? ["✓", "has it", "has"] : ["×", "lacks it", "lacks"];
    const isNew = before !== null && typeof value === "boolean" && typeof then(card, holder) !== "boolean";
    const ariaLabel = `${card}, ${holder}: ${spoken}${isNew ? ", new" : ""}`;
    const mark = el("button", { type: "button", tabIndex: -1, ariaLabel, className: isNew ? `${className} new` : className, onclick: () => explainCell(game, card, holder) }, text);
    if (typeof value === "number") mark.style.setProperty("--odds", `${Math.round(value * 100)}%`);
    return el("td", {}, mark);
  };
  /** @param {string} card */
  const row = (card) => {
    const hidden = now(card, "envelope");
    const cells = table.face_up.includes(card) ? [el("td", { colSpan: holders.length, className: "faded" }, "\u2002face up")] : holders.map((holder) => cell(card, holder));
    return el("tr", { className: hidden === true ? "guilty" : hidden === false ? "cleared" : "" }, el("th", { scope: "row" }, card), cells);
  };
  const heads = holders.map((holder) => el("th", { scope: "col", title: holder }, el("span", {}, holder === "envelope" ? "Hidden" : holder)));
  const kinds = table.kinds.map(({ name, cards }) =>
    el("tbody", {}, el("tr", { className: "kind" }, el("th", { scope: "rowgroup", colSpan: holders.length + 1 }, name)), cards.map(row)),
  );
  const className = `notepad ${holders.length > 5 ? "upright" : ""} ${holders.length > 8 ? "crowded" : ""}`;
  const notepad = el("table", { className }, el("thead", {}, el("tr", {}, el("th", { scope: "col" }, "Card"), heads)), kinds);
  moveByArrows(notepad, holders.length);
  return notepad;
}

/** Makes the grid one stop for Tab. @param {HTMLElement} notepad @param {number} columns */
function moveByArrows(notepad, columns) {
  const cells = Array.from(notepad.querySelectorAll("button"));
  /** @type {Record<string, number>} */
  const steps = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns };
  cells[0].tabIndex = 0;
  notepad.onkeydown = (event) => {
    const next = cells[cells.findIndex((cell) => cell === event.target) + steps[event.key]];
    if (!next) return;
    event.preventDefault();
    cells.forEach((cell) => (cell.tabIndex = cell === next ? 0 : -1));
    next.focus();
  };
}
