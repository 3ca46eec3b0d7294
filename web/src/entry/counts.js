// A count that is said less than exactly.

import { optionsOf, phrase, range } from "./prompts.js";

/** @import {Prompt, Taps} from "./prompts.js" */

const AT_LEAST_ONE = phrase("At least one");
const AT_LEAST = phrase("At least…");
const AT_MOST = phrase("At most…");

/** The ways that say anything of so many cards. @param {number} most */
export const vagueCounts = (most) => [
  ...(most > 0 ? [AT_LEAST_ONE] : []),
  ...(most > 1 ? [AT_LEAST, AT_MOST] : []),
];

/**
 * What a tap on a number or on one of `vagueCounts` comes to.
 * @param {string} choice @param {number} most @param {Partial<Prompt>} recall @returns {Taps<Api.CountData>}
 */
export function* countOf(choice, most, recall) {
  /** @param {string} title @param {number[]} numbers @returns {Prompt} */
  const howMany = (title, numbers) => ({ title, look: "numbers", options: optionsOf(numbers), ...recall });
  if (choice === AT_LEAST.value)
    return { at_least: Number(yield howMany("At least how many?", range(2, most))) };
  if (choice === AT_MOST.value)
    return { at_most: Number(yield howMany("At most how many?", range(1, most - 1))) };
  return choice === AT_LEAST_ONE.value ? "some" : Number(choice);
}
