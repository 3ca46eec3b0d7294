// The notepad panel: the verdict above the grid, and the open facts below it.

import { aside, box, el, percent } from "./dom.js";
import { NotepadGrid, marksOf } from "./grid.js";
import { deckOf, whenOf } from "./table.js";
import { troubleCard } from "./why.js";

/** @typedef {import("./types.js").Case} Case @typedef {import("./types.js").Solved} Solved */

/** @param {HTMLElement} panel @param {Case} game */
export function drawNotepad(panel, game) {
  if (!(panel.children[1] instanceof NotepadGrid)) panel.replaceChildren(el("div"), new NotepadGrid(), el("div"));
  const [top, grid, bottom] = /** @type {[Element, NotepadGrid, Element]} */ (Array.from(panel.children));
  const [above, below] = surroundings(game);
  const notes = game.table.notes?.slice(0, 3).map(({ line, message }) => el("p", { className: "card" }, `Check ${whenOf(game.table, line ?? 0)} under History: ${message}.`));
  top.replaceWith(box("stack", above, notes));
  bottom.replaceWith(box("stack", below));
  grid.draw(game);
}

/** @param {Case} game @returns {import("./dom.js").Child[][]} */
function surroundings(game) {
  const { solution } = game;
  if ("error" in solution) return [[el("p", { className: "card" }, `There are no odds: ${solution.error}. These marks are proved.`)], []];
  if ("repairs" in solution) return [[troubleCard(game, solution), solution.marks && aside("These marks hold under every repair.")], []];
  const open = solution.open.map(({ text, line }) => el("li", {}, `${text} `, el("small", {}, `(${whenOf(game.table, line)})`)));
  const key = "Numbers are the exact chance in percent. A marked corner is new this turn. Tap a cell for why.";
  return [[verdict(game, solution)], [aside(key), open.length > 0 && box("card", el("h3", {}, "Still open"), el("ul", {}, open))]];
}

/** @param {Case} game @param {Solved} solved */
function verdict(game, { solutions, solution_count: count, deals }) {
  const winner = game.table.winner && el("p", {}, `${game.table.winner} named it, and wins.`);
  if (count === 1) return box("verdict stack", el("h2", { className: "stamp" }, "Solved"), el("p", { className: "solution" }, solutions[0].cards.join(", ")), winner);
  // Early on, the likeliest are just the first of hundreds alike.
  const standsOut = solutions.filter((envelope) => Number(envelope.deals) / Number(deals) >= 0.02);
  const rows = standsOut.map((envelope) =>
    el("li", { className: "row" }, el("span", { className: "share" }, `${percent(Number(envelope.deals) / Number(deals))}%`), el("span", { className: "grow" }, envelope.cards.join(", "))),
  );
  return box("verdict stack", el("h2", {}, `${count.toLocaleString("en")} possible envelopes`), rows.length > 0 && el("ol", { className: "plain" }, rows), news(game));
}

/** What the last turn made certain, in a line. @param {Case} game */
function news(game) {
  if (!game.before) return null;
  const [{ table }, { now, isFresh }] = [game, marksOf(game)];
  const cells = deckOf(table).flatMap((card) => table.holders.map((holder) => ({ card, holder })));
  const fresh = cells.filter(({ card, holder }) => isFresh(card, holder));
  const ticks = fresh.filter(({ card, holder }) => now(card, holder)).map(({ card, holder }) => `${holder} has ${card}`);
  const crosses = fresh.length - ticks.length;
  const parts = [...ticks, crosses > 0 && `${crosses} new ${crosses === 1 ? "cross" : "crosses"}`].filter(Boolean);
  return el("small", {}, `Last turn: ${parts.join("; ") || "nothing new is certain"}.`);
}
