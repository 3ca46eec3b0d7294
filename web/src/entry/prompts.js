// What a flow is made of. A flow is a generator: it yields a prompt, is given the value of the option that
// was tapped, and in the end returns the entry. It is run again from the start for each step, so Back only
// has to drop a tap.

import { cardsOf } from "../cards/looks.js";

/**
 * @import {Table} from "../engine/send.js"
 *
 * @typedef {object} Option
 * @property {string} value
 * @property {string} [label] if not the value
 * @property {string} [note]
 * @property {string[]} [cards] to draw on it
 * @property {boolean} [isBest]
 *
 * @typedef {object} Prompt
 * @property {string} title
 * @property {"cards" | "subjects" | "names" | "numbers" | "rows"} look
 * @property {Option[]} options
 * @property {Option[]} [others] less usual answers, under the options
 * @property {string[]} [chosen] the options that are picked so far, where it takes several
 * @property {string[]} [about] the cards that have been named
 * @property {string} [subject] the question that has been asked
 * @property {string} [instruction] what the owner has to do at the table
 * @property {string} [remark]
 * @property {(card: string) => string | false} [noteOn] a word on each card, if not just "yours"
 *
 * @typedef {object} Scene
 * @property {Table} table
 * @property {string} actor
 * @property {{cards?: string[], asked?: string, skipped?: string[]}} given what is known without a tap
 * @property {string[][]} guesses the envelopes that the owner is likeliest to name
 * @property {boolean} isNow whether the entry comes next, so that the offers on record apply
 *
 * @typedef {(scene: Scene) => Taps<Api.HappeningData>} Flow
 */
/** @template T @typedef {Generator<Prompt, T, string>} Taps */

/** An option that is no name. No name has brackets. @param {string} label @returns {Option} */
export const phrase = (label) => ({ value: `(${label})`, label });

export const DONE = phrase("Done");
export const NOT_SURE = phrase("I am not sure");
export const NOT_HEARD = phrase("Not heard");
export const SOMETHING_ELSE = phrase("Something else");

/** @param {(string | number)[]} values @returns {Option[]} */
export const optionsOf = (values) => values.map((value) => ({ value: String(value) }));

/** @param {number} least @param {number} most */
export const range = (least, most) => Array.from({ length: most - least + 1 }, (_, index) => least + index);

/** @param {string} title @param {string[]} names @param {Partial<Prompt>} [more] @returns {Prompt} */
export const whichName = (title, names, more) => ({
  title,
  look: "names",
  options: optionsOf(names),
  ...more,
});

/** @param {string} title @param {string[]} cards @param {Partial<Prompt>} [more] @returns {Prompt} */
export const whichCard = (title, cards, more) => ({
  title,
  look: "cards",
  options: optionsOf(cards),
  ...more,
});

/** One tap that says yes. @param {string} title @param {string} answer @returns {Prompt} */
export const confirmation = (title, answer) => ({ title, look: "rows", options: [phrase(answer)] });

/**
 * A second tap on a card takes it off. A tap on one of the `others` ends it, and comes last in the list.
 * @param {string} title @param {string[]} cards @param {number | null} count null for as many as the user likes
 * @param {Partial<Prompt>} [more] @returns {Taps<string[]>}
 */
export function* severalCards(title, cards, count, more) {
  if (count === 1) return [yield whichCard(title, cards, more)];
  /** @type {string[]} */
  let chosen = [];
  while (chosen.length !== count) {
    const others = count === null && chosen.length > 0 ? [DONE] : more?.others;
    /** @type {string} */
    const card = yield whichCard(title, cards, { ...more, chosen, others });
    if (card === DONE.value) break;
    if (!cards.includes(card)) return [...chosen, card];
    chosen = chosen.includes(card) ? chosen.filter((other) => other !== card) : [...chosen, card];
  }
  return chosen;
}

/**
 * So many cards of one part of a suggestion or an accusation, or fewer if the rest were not heard.
 * @param {Api.EnvelopePart} part @param {string[]} about @param {boolean} mayBeUnheard @returns {Taps<string[]>}
 */
export function* cardsOfPart({ name, cards, count }, about, mayBeUnheard) {
  const title = count === 1 ? `Which ${name.toLowerCase()}?` : `Which ${count}?`;
  const named = yield* severalCards(title, cards, count, { about, others: mayBeUnheard ? [NOT_HEARD] : [] });
  return named.filter((card) => card !== NOT_HEARD.value);
}

/** Any cards, or a whole kind in one tap. @param {Table} table @param {string} title @returns {Taps<string[]>} */
export function* someCards(table, title) {
  const kinds = table.kinds.length > 1 ? table.kinds : [];
  const others = kinds.map(({ name }) => phrase(`Every ${name.toLowerCase()}`));
  const named = yield* severalCards(title, cardsOf(table), null, { others });
  return kinds[others.findIndex(({ value }) => named.includes(value))]?.cards ?? named;
}

/** @param {Partial<Prompt> & {title: string}} prompt @param {string} yes @param {string} no @returns {Taps<boolean>} */
export function* either(prompt, yes, no) {
  return (yield { look: "names", options: optionsOf([yes, no]), ...prompt }) === yes;
}
