// The steps of a proof, and the turns that it rests on.

import { spoken } from "../cards/gems.js";
import { query } from "../engine/queries.js";
import { answer } from "../engine/send.js";
import { itemsAt } from "../game/table.js";
import { itemView } from "../history/item.js";
import { h } from "../shared/render.js";
import { complaint, para, working } from "../shared/widgets.js";

/** @import {Table} from "../engine/send.js" @import {Sheet} from "../shared/sheet.js" */

const DEEPEST_INDENT = 5;

/** @param {Api.StepReport[]} steps */
export function stepsView(steps) {
  /** @param {Api.StepReport} step */
  const stepView = ({ text, depth }) =>
    h("li", { style: { "--depth": Math.min(depth, DEEPEST_INDENT) } }, spoken(text));
  return h("ol", { class: "steps" }, steps.map(stepView));
}

/** @param {string} title @param {Table} table @param {number[]} lines */
export function citedView(title, table, lines) {
  const items = itemsAt(table, lines).map((item) => h("li", { class: "turn" }, itemView(item)));
  return items.length > 0 && [h("h3", { class: "eyebrow" }, title), h("ul", { class: "turns" }, items)];
}

/** @param {Table} table @param {Api.Known} known */
const knownView = (table, { summary, steps, lines }) => [
  para(h("b", {}, spoken(summary.text))),
  stepsView(steps),
  citedView("It rests on", table, lines),
];

/** Asked about no card, `why` explains the envelope. @param {{log: string, as?: string | null}} fields @param {AbortSignal} signal */
export async function explainEnvelope(fields, signal) {
  const explained = /** @type {unknown} */ (await answer("why", fields, signal));
  return /** @type {Api.ExplainedEnvelope} */ (explained);
}

/** @param {string} log */
export const askEnvelope = (log) => query(["why", log], (signal) => explainEnvelope({ log }, signal));

/** @param {string} log @param {Table} table @returns {Sheet} */
export function envelopeSheet(log, table) {
  const { value, error } = askEnvelope(log);
  const body = value ? knownView(table, value) : complaint(error) || working("Finding the reasons…");
  return { title: "Why it is certain", height: "tall", body };
}
