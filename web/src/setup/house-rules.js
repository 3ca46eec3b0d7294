// The rules of suggesting that a table plays its own way. Few do, so they are behind one row.

import { closeSheets, openSheet } from "../shared/navigation.js";
import { h } from "../shared/render.js";
import { aside, box, chip, counter, group, mainButton, rowButton } from "../shared/widgets.js";
import { counted } from "../shared/words.js";
import { answerSetup, currentDraft } from "./draft.js";

/** @import {Sheet} from "../shared/sheet.js" */

/** @type {Record<Api.AnsweringName, {label: string, rule: string}>} */
const ANSWERING = {
  first: { label: "The first", rule: "The first player who can shows a card." },
  everyone: { label: "Everyone", rule: "Every player who can shows a card." },
  "both sides": { label: "Both sides", rule: "The nearest who can shows a card, on each side of the asker." },
};
const USUAL_ANY_CARDS = 2;

/** @param {Api.RulesReport} rules */
const chosenRules = (rules) => currentDraft().houseRules ?? rules.house_rules;

/** @param {Api.RulesReport} rules @returns {Sheet} */
function houseRulesSheet(rules) {
  const chosen = chosenRules(rules);
  const { answering, suggests_any: anyCards } = chosen;
  const deckSize = rules.kinds.flatMap((kind) => kind.cards).length;
  /** @param {Partial<Api.HouseRules>} changes */
  const change = (changes) => answerSetup({ houseRules: { ...chosen, ...changes } });
  const ways = /** @type {Api.AnsweringName[]} */ (Object.keys(ANSWERING));
  return {
    title: "House rules",
    height: "roomy",
    body: [
      h("h3", {}, "Who shows a card?"),
      group(
        "segments",
        "Who shows a card",
        ways.map((way) => chip(ANSWERING[way].label, way === answering, () => change({ answering: way }))),
      ),
      aside(ANSWERING[answering].rule),
      h("h3", {}, "What does a suggestion name?"),
      group(
        "segments",
        "What a suggestion names",
        chip("A possible answer", !anyCards, () => change({ suggests_any: null })),
        chip("Any cards", Boolean(anyCards), () => change({ suggests_any: anyCards ?? USUAL_ANY_CARDS })),
      ),
      anyCards
        ? box(
            "panel counters",
            counter("How many", anyCards, (count) => change({ suggests_any: Math.min(count, deckSize) }), 1),
          )
        : null,
    ],
    footer: mainButton("Done", closeSheets),
  };
}

/** @param {Api.RulesReport} rules */
export function houseRulesRow(rules) {
  if (!rules.suggestions) return null;
  const { answering, suggests_any: anyCards } = chosenRules(rules);
  const naming = anyCards ? ` A suggestion names any ${counted(anyCards, "card")}.` : "";
  return rowButton("House rules", ANSWERING[answering].rule + naming, () =>
    openSheet(() => houseRulesSheet(rules)),
  );
}
