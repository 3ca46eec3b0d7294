// What a solution says of each card and holder.

import { ENVELOPE, cardsOf } from "../cards/looks.js";

/**
 * @import {Solution, Table} from "../engine/send.js"
 * @typedef {Solution | Api.FirstLook | null} Known
 * @typedef {boolean | number | null} Mark has it, lacks it, the chance, or not known
 * @typedef {{card: string, holder: string, has: boolean}} Certainty
 */

/** Early on, the likeliest envelopes are just the first of hundreds alike. */
const LEAST_NOTABLE_CHANCE = 0.1;

/** @param {Solution | null} solution @returns {Api.Solved | null} */
export const solvedOf = (solution) => (solution && "cards" in solution ? solution : null);

/** @param {Solution | null} solution */
export const isSolved = (solution) => solvedOf(solution)?.solution_count === 1;

/** The solution, or until then the first look. @param {import("../game/open-game.js").Reading} reading */
export const knownOf = ({ solution, firstLook }) => solution ?? firstLook ?? null;

/** Whether no deal fits the log. @param {Known} known */
export const isInTrouble = (known) => known !== null && ("fits" in known ? !known.fits : "repairs" in known);

/** The odds by how people play, where those are shown. @param {Solution | null} solution */
export function estimatesOf(solution) {
  const likely = solvedOf(solution)?.likely;
  return likely?.reading ? { ...likely, reading: likely.reading } : null;
}

/** By the cards alone. @param {Api.Solved} solved @param {string} card @param {string} holder */
export const exactChance = ({ cards, deals }, card, holder) => Number(cards[card][holder]) / Number(deals);

/** Ticks and crosses always come from the exact counts.
 * @param {Known} solution @param {string} card @param {string} holder @returns {Mark}
 */
export function markOf(solution, card, holder) {
  if (!solution) return null;
  if (!("cards" in solution)) return solution.marks?.[card]?.[holder] ?? null;
  const count = solution.cards[card]?.[holder] ?? "0";
  if (count === "0" || count === solution.deals) return count !== "0";
  return solution.likely?.cards[card][holder] ?? exactChance(solution, card, holder);
}

/** The envelopes that stand out, likeliest first. @param {Solution | null} solution */
export function likeliest(solution) {
  const solved = solvedOf(solution);
  if (!solved?.solutions) return [];
  const exact = solved.solutions.map(({ cards, deals }) => ({
    cards,
    chance: Number(deals) / Number(solved.deals),
  }));
  return (solved.likely?.solutions ?? exact).filter(({ chance }) => chance >= LEAST_NOTABLE_CHANCE);
}

/** The cards that are sure to be in the envelope. @param {Table} table @param {Solution | null} solution */
export const guiltyCards = (table, solution) =>
  cardsOf(table).filter((card) => markOf(solution, card, ENVELOPE) === true);

/** What is certain in `now` and was open in `before`.
 * @param {Table} table @param {Solution | null} now @param {Solution | null} before @returns {Certainty[]}
 */
export function newCertainties(table, now, before) {
  if (!solvedOf(now) || !solvedOf(before)) return [];
  return cardsOf(table).flatMap((card) =>
    table.holders.flatMap((holder) => {
      const has = markOf(now, card, holder);
      const isNew = typeof has === "boolean" && typeof markOf(before, card, holder) === "number";
      return isNew ? [{ card, holder, has }] : [];
    }),
  );
}
