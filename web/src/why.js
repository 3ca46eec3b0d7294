// Arguments: why a cell is as it is, and why no deal fits.

import { aside, box, button, el, messageOf } from "./dom.js";
import { commentOf, lineOf, replacing } from "./log-text.js";
import { openSheet } from "./overlay.js";
import { answer } from "./send.js";
import { whenOf } from "./table.js";

/** @typedef {import("./types.js").Case} Case @typedef {import("./types.js").Step} Step */

/** @param {Step[]} steps */
function stepList(steps) {
  const items = steps.map(({ text, rule, depth }) => {
    const item = el("li", {}, `${text} `, el("small", {}, `(${rule})`));
    item.style.setProperty("--depth", String(Math.min(depth, 6)));
    return item;
  });
  return el("ol", { className: "steps" }, items);
}

/** @param {Case} game @param {number[]} lines */
function quoted({ log, table }, lines) {
  return lines.map((line) => box("turn row", el("small", {}, whenOf(table, line)), el("p", { className: "typed grow" }, lineOf(log, line))));
}

/** @param {Case} game @param {string} card @param {string} holder */
export async function explainCell(game, card, holder) {
  const { log, table } = game;
  const who = table.players.some((player) => player.name === holder) ? holder : `The ${holder}`;
  try {
    /** @type {{has: boolean | null, steps: Step[], lines: number[], examples: Record<string, string[]>[]}} */
    const { has, steps, lines, examples } = await answer({ command: "why", log, card, holder });
    if (has !== null) return openSheet(`${who} ${has ? "has" : "does not have"} ${card}`, stepList(steps), el("div", {}, quoted(game, lines)));
    const deals = examples.map((hands, index) =>
      box("card", el("h3", {}, index === 0 ? "With it" : "Without it"), table.holders.map((name) => el("p", {}, el("b", {}, `${name}: `), hands[name].join(", ")))),
    );
    openSheet(`${who} may have ${card}`, aside("Both of these deals fit everything so far."), deals);
  } catch (error) {
    openSheet(card, el("p", {}, messageOf(error)));
  }
}

/** @param {Case} game @param {import("./types.js").NoDeal} report */
export function troubleCard(game, { summary, conflict, suspects, steps, repairs }) {
  const { log, table, change } = game;
  const buttons = repairs.map(({ line, text, slip }) =>
    button([el("small", {}, `${whenOf(table, line)}: ${slip}`), text], () => change(replacing(log, line, line, [text + commentOf(lineOf(log, line))]))),
  );
  return box(
    "trouble card stack",
    el("h2", {}, "Something here is wrong"),
    el("p", {}, ["No deal fits.", ...summary.map((finding) => finding.text)].join(" ")),
    el("div", {}, quoted(game, suspects.length > 0 ? suspects : conflict)),
    button("Why they clash", () => openSheet("Why they clash", stepList(steps), el("div", {}, quoted(game, conflict)))),
    repairs.length > 0 && [el("h3", {}, "Tap what really happened"), ...buttons.slice(0, 3)],
    repairs.length > 3 && el("details", {}, el("summary", {}, "More repairs"), box("stack", buttons.slice(3))),
  );
}
