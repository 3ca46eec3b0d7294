// One step of an entry: what has been said so far, what to do at the table, and the choices.

import { cardArt, cardRow, chips, subjectFace } from "../cards/looks.js";
import { cardPicker, subjectPicker } from "../cards/pickers.js";
import { ownHand } from "../game/table.js";
import { h } from "../shared/render.js";
import { aside, box, button, group } from "../shared/widgets.js";

/** @import {Table} from "../engine/send.js" @import {Option, Prompt} from "./prompts.js" */

/** @param {Table} table @param {Prompt} prompt @param {Option} option @param {(value: string) => unknown} tap */
function optionButton(table, { look }, { value, label = value, note, cards = [], isBest }, tap) {
  const hasChips = look === "numbers" && typeof table.course.chips === "number";
  const face = [
    cards.length > 0 &&
      h(
        "span",
        { class: "arts" },
        cards.map((card) => cardArt(table, card)),
      ),
    h("span", {}, label),
    hasChips && chips(Number(value)),
    note && h("small", {}, note),
  ];
  return button(face, () => tap(value), { key: value, class: isBest ? "tile name best" : "tile name" });
}

/** @param {Table} table @param {Prompt} prompt @param {(value: string) => unknown} tap */
function choices(table, prompt, tap) {
  const { look, options, chosen } = prompt;
  const values = options.map((option) => option.value);
  if (look === "subjects") return group("stack", "Choices", subjectPicker(table, values, tap));
  if (look === "cards") {
    const noteOn = prompt.noteOn ?? ((card) => Boolean(ownHand(table)?.includes(card)) && "yours");
    return group("stack", "Choices", cardPicker(table, { cards: values, pick: tap, chosen, noteOn }));
  }
  const buttons = options.map((option) => optionButton(table, prompt, option, tap));
  return group(`tiles ${look}`, "Choices", buttons);
}

/** @param {Table} table @param {Prompt} prompt @param {(value: string) => unknown} tap */
export function promptView(table, prompt, tap) {
  const { about = [], subject, instruction, remark, others = [] } = prompt;
  return {
    body: [
      about.length > 0 && cardRow(table, about),
      subject && box("card-row", box("", subjectFace(table, subject))),
      instruction && h("p", { class: "instruction" }, instruction),
      remark && aside(remark),
      choices(table, prompt, tap),
    ],
    footer: others.map(({ value, label }) => button(label, () => tap(value))),
  };
}
