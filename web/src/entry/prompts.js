// What a flow is made of. A flow is a generator: it yields a prompt, is given the value of the option that
// was tapped, and in the end returns the entry. It is run again from the start for each step, so Back only
// has to drop a tap.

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
 *
 * @typedef {object} Scene
 * @property {Table} table
 * @property {string} actor
 * @property {{cards?: string[], asked?: string}} given what is known without a tap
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

/**
 * A second tap on a card takes it off.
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
    if (!cards.includes(card)) return [card];
    chosen = chosen.includes(card) ? chosen.filter((other) => other !== card) : [...chosen, card];
  }
  return chosen;
}

/** Cards that could make up the envelope. @param {Table} table @returns {Taps<string[]>} */
export function* envelopeCards(table) {
  /** @type {string[]} */
  const named = [];
  for (const { name, cards, count } of table.envelope) {
    const title = count === 1 ? `Which ${name.toLowerCase()}?` : `Which ${count}?`;
    named.push(...(yield* severalCards(title, cards, count, { about: [...named] })));
  }
  return named;
}

/** @param {Partial<Prompt> & {title: string}} prompt @param {string} yes @param {string} no @returns {Taps<boolean>} */
export function* either(prompt, yes, no) {
  return (yield { look: "names", options: optionsOf([yes, no]), ...prompt }) === yes;
}
