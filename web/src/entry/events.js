// Accusations, and what happens between turns.

import { spoken } from "../cards/gems.js";
import { ENVELOPE, FACE_UP, holderName, holderTitle } from "../cards/looks.js";
import { notRuledOut, ownHand } from "../game/table.js";
import { listed } from "../shared/words.js";
import { countOf, vagueCounts } from "./counts.js";
import {
  NOT_HEARD,
  NOT_SURE,
  SOMETHING_ELSE,
  cardsOfPart,
  confirmation,
  either,
  optionsOf,
  phrase,
  range,
  someCards,
  whichCard,
} from "./prompts.js";

/** @import {Table} from "../engine/send.js" @import {Flow, Option, Prompt, Scene, Taps} from "./prompts.js" */

const UNHEARD = phrase("Nobody heard it");

/** @param {string} title @param {string[]} holders @returns {Prompt} */
function whichHolder(title, holders) {
  const options = holders.map((value) => ({ value, label: holderTitle(value) }));
  return { title, look: "names", options };
}

/** Null if any was not heard. @param {Table} table @param {string} actor @returns {Taps<string[] | null>} */
function* envelopeCards(table, actor) {
  /** @type {string[]} */
  const named = [];
  for (const part of table.envelope) {
    const cards = yield* cardsOfPart(part, [...named], actor !== table.me);
    if (cards.length < part.count) return null;
    named.push(...cards);
  }
  return named;
}

/** Null if nobody heard them. @param {Scene} scene @returns {Taps<string[] | null>} */
function* cardsAccused({ table, actor, guesses }) {
  const mayBeUnheard = table.turns.silent_accusations && actor !== table.me;
  /** @type {Option[]} */
  const options = guesses.map((cards) => ({ ...phrase(spoken(listed(cards))), cards }));
  if (options.length === 0 && !mayBeUnheard) return yield* envelopeCards(table, actor);
  const all = [...(mayBeUnheard ? [UNHEARD] : []), ...options, SOMETHING_ELSE];
  const others = mayBeUnheard || actor === table.me ? [] : [NOT_HEARD];
  const choice = yield { title: "What is the accusation?", look: "rows", options: all, others };
  if (choice === UNHEARD.value || choice === NOT_HEARD.value) return null;
  return options.find((option) => option.value === choice)?.cards ?? (yield* envelopeCards(table, actor));
}

/** @param {Table} table @param {string} player @param {string[] | null} cards @param {boolean} right */
export function accusationEntry(table, player, cards, right) {
  const silent = table.turns.silent_accusations && cards !== null && !right;
  return /** @type {const} */ ({ kind: "accusation", player, cards, right, silent });
}

/** @type {Flow} */
export function* accusation(scene) {
  const { table, actor, given } = scene;
  const cards = given.cards ?? (yield* cardsAccused(scene));
  const about = cards ?? [];
  const inSight = about.filter((card) => notRuledOut(table, ENVELOPE, [card]).length === 0);
  const title = actor === table.me ? "Were you right?" : `Was ${actor} right?`;
  if (inSight.length === 0)
    return accusationEntry(table, actor, cards, yield* either({ title, about }, "Right", "Wrong"));
  const remark = `It cannot be right, since you can see ${spoken(listed(inSight))}.`;
  yield { title, look: "names", options: optionsOf(["Wrong"]), about, remark };
  return accusationEntry(table, actor, cards, false);
}

/** @type {Flow} */
export function* glimpse({ table, actor: viewer }) {
  const holders = table.holders.filter((holder) => holder !== viewer && holder !== FACE_UP);
  const holder = yield whichHolder(`Whose card did ${viewer} see?`, holders);
  const isKnown = table.me === viewer || table.me === holder;
  const card = isKnown
    ? yield whichCard("Which card?", notRuledOut(table, holder), { others: [NOT_SURE] })
    : NOT_SURE.value;
  return { kind: "glimpse", holder, viewer, ...(card === NOT_SURE.value ? { count: 1 } : { cards: [card] }) };
}

/** @type {Flow} */
export function* holding({ table }) {
  const holder = yield whichHolder(
    "Whose cards?",
    table.holders.filter((name) => name !== FACE_UP),
  );
  const cards = yield* someCards(table, "Which cards?");
  const most = notRuledOut(table, holder, cards).length;
  const least = holder === table.me && ownHand(table) ? most : 0;
  const counts = range(least, most);
  const isOne = cards.length === 1;
  const title = isOne ? `Does ${holderName(holder)} have it?` : `How many of them has ${holderName(holder)}?`;
  const options = counts.map((count) => ({
    value: String(count),
    label: isOne ? ["No", "Yes"][count] : undefined,
  }));
  const others = isOne ? [] : vagueCounts(most);
  const choice = yield { title, look: isOne ? "names" : "numbers", options, others, about: cards };
  return { kind: "holding", holder, cards, count: yield* countOf(choice, most, { about: cards }) };
}

/** @type {Flow} */
export function* unheld({ table }) {
  return { kind: "unheld", cards: yield* someCards(table, "Which has nobody?") };
}

/** @type {Flow} */
export function* walk({ actor }) {
  yield confirmation(`Does ${actor} stop in a corridor?`, "Yes, and makes no suggestion");
  return { kind: "walk", player: actor };
}

/** @type {Flow} */
export function* resignation({ actor }) {
  yield confirmation(`Does ${actor} give up?`, "Yes, and only answers from now on");
  return { kind: "resignation", player: actor };
}

/** @type {Flow} */
export function* departure({ actor }) {
  yield confirmation(`Does ${actor} leave the table?`, "Yes, and is no longer asked");
  return { kind: "departure", player: actor };
}
