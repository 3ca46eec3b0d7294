// The steps of a proof, and the turns that it rests on.

import { spoken } from "../cards/gems.js";
import { itemsAt } from "../game/table.js";
import { itemView } from "../history/item.js";
import { h } from "../shared/render.js";

const DEEPEST_INDENT = 5;

/** @param {Api.StepReport[]} steps */
export function stepsView(steps) {
  /** @param {Api.StepReport} step */
  const stepView = ({ text, depth }) =>
    h("li", { style: { "--depth": Math.min(depth, DEEPEST_INDENT) } }, spoken(text));
  return h("ol", { class: "steps" }, steps.map(stepView));
}

/** @param {string} title @param {import("../engine/send.js").Table} table @param {number[]} lines */
export function citedView(title, table, lines) {
  const items = itemsAt(table, lines).map((item) => h("li", { class: "turn" }, itemView(item)));
  return items.length > 0 && [h("h3", { class: "eyebrow" }, title), h("ul", { class: "turns" }, items)];
}
