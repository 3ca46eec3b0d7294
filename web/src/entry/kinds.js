// The kinds of entry, and which of them a game has.

import { accusation, departure, glimpse, holding, resignation, unheld, walk } from "./events.js";
import { discard, draw, poll, question } from "./questions.js";
import { suggestion } from "./suggestion.js";

/**
 * @import {Table} from "../engine/send.js"
 * @import {Flow} from "./prompts.js"
 * @typedef {Api.HappeningData["kind"]} KindName
 * @typedef {object} Kind
 * @property {Flow} flow
 * @property {string} label
 * @property {string} verb what follows the name of whoever makes it
 * @property {string} who asks for that name
 * @property {boolean} [isTurn] whether it is usually made by whoever is next
 * @property {(table: Table) => boolean} [isCommon] whether it is offered on the first step
 * @property {string} [rareLabel] what it is called where it is not
 * @property {(table: Table) => boolean} [suits] whether it is offered at all
 * @property {(turns: Api.TurnForms) => boolean} [isNobodys]
 */

/** The usual one first. @type {Record<KindName, Kind>} */
export const KINDS = {
  suggestion: {
    flow: suggestion,
    label: "Suggest",
    verb: "suggests",
    who: "Whose turn?",
    isTurn: true,
    isCommon: () => true,
    suits: ({ turns }) => turns.suggestions,
  },
  question: {
    flow: question,
    label: "Ask",
    verb: "asks",
    who: "Whose turn?",
    isTurn: true,
    rareLabel: "A player asks another about some cards",
    isCommon: ({ turns }) => turns.counted.length + turns.shown.length > 0 || Boolean(turns.any_cards),
  },
  poll: {
    flow: poll,
    label: "Ask all",
    verb: "asks everyone",
    who: "Whose turn?",
    isTurn: true,
    rareLabel: "A player asks everyone about some cards",
    isCommon: ({ turns }) => turns.polled.length > 0,
  },
  accusation: {
    flow: accusation,
    label: "Accuse",
    verb: "accuses",
    who: "Who accuses?",
    isCommon: () => true,
  },
  walk: {
    flow: walk,
    label: "A player only walks",
    verb: "walks",
    who: "Whose turn?",
    isTurn: true,
    suits: ({ rooms }) => rooms.length > 0,
  },
  draw: {
    flow: draw,
    label: "A question card is drawn",
    verb: "draws",
    who: "Who draws?",
    suits: ({ turns }) => Boolean(turns.on_offer) && turns.counted.length > 0,
    isNobodys: (turns) => !turns.offer_in_hand,
  },
  discard: {
    flow: discard,
    label: "A player swaps their questions",
    verb: "swaps",
    who: "Whose turn?",
    isTurn: true,
    suits: ({ turns }) => Boolean(turns.on_offer) && turns.offer_in_hand,
  },
  glimpse: { flow: glimpse, label: "One player sees a card", verb: "sees a card", who: "Who sees it?" },
  holding: { flow: holding, label: "Everyone learns of a card", verb: "", who: "", isNobodys: () => true },
  unheld: { flow: unheld, label: "No player has a card", verb: "", who: "", isNobodys: () => true },
  resignation: { flow: resignation, label: "A player gives up", verb: "gives up", who: "Who gives up?" },
  departure: { flow: departure, label: "A player leaves the table", verb: "leaves", who: "Who leaves?" },
};

/** @param {Table} table @param {KindName} kind */
export const isCommon = (table, kind) => KINDS[kind].isCommon?.(table) ?? false;

/** The common ones first, and last the questions of other games. @param {Table} table */
export function kindsOf(table) {
  const all = /** @type {KindName[]} */ (Object.keys(KINDS));
  const kinds = all.filter((kind) => KINDS[kind].suits?.(table) ?? true);
  const rank = (/** @type {KindName} */ kind) => (isCommon(table, kind) ? 0 : KINDS[kind].rareLabel ? 2 : 1);
  return kinds.sort((one, other) => rank(one) - rank(other));
}
