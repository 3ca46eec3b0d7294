// A turn, or an entry between turns, in words.

import { spoken } from "../cards/gems.js";
import { h } from "../shared/render.js";

/** @param {Api.HistoryItem} item @param {import("../shared/render.js").Child} [remark] */
export const itemView = ({ turn, when, text }, remark) => [
  h("span", { class: turn ? "turn-number" : "turn-number between", role: "img", "aria-label": when }, turn),
  h("span", { class: "grow" }, h("span", { class: "turn-text" }, spoken(text)), remark),
];
