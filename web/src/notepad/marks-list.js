// Ticks and crosses in words.

import { spoken } from "../cards/gems.js";
import { holderTitle } from "../cards/looks.js";
import { h } from "../shared/render.js";
import { listed } from "../shared/words.js";

/** A sentence for each holder's ticks, and then one for their crosses.
 * @param {import("./odds.js").Certainty[]} marks @param {string[]} [holders] in the order to tell them
 */
export function marksView(
  marks,
  holders = [...new Set(marks.map(({ holder }) => holder))],
  verbs = { has: "has", lacks: "does not have" },
) {
  /** @param {string} holder @param {boolean} has */
  const sentence = (holder, has) => {
    const cards = marks
      .filter((mark) => mark.holder === holder && mark.has === has)
      .map(({ card }) => spoken(card));
    const words = has ? `${verbs.has} ${listed(cards)}` : `${verbs.lacks} ${listed(cards, "or")}`;
    return cards.length > 0 && h("li", {}, `${holderTitle(holder)} ${words}.`);
  };
  return h(
    "ul",
    { class: "bullets" },
    [true, false].map((has) => holders.map((holder) => sentence(holder, has))),
  );
}
