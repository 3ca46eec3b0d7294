// Whether the odds allow for how people play, and what the user has said of the table. The notepad and the
// advice both ask with these, so they name one best guess.

import { state } from "../shared/store.js";
import { recall, remember } from "../storage/preferences.js";

/** @typedef {{byPlay: boolean, rivals: Api.Skill | null}} Outlook */

/** The switch holds for every game, and the word on the table for one. @param {string} id @returns {Outlook} */
export function recallOutlook(id) {
  const rivals = recall(`rivals.${id}`);
  return {
    byPlay: recall("by-play") !== false,
    rivals: ["casual", "sharp"].includes(rivals) ? rivals : null,
  };
}

/** @param {string} id @param {Outlook} outlook */
export function rememberOutlook(id, { byPlay, rivals }) {
  remember("by-play", byPlay);
  remember(`rivals.${id}`, rivals);
}

/** What `solve` is told, in the open game. */
export const solveFields = () => ({ likely: state.open?.outlook.byPlay, rivals: state.open?.outlook.rivals });

/** What `advise` is told. @param {Outlook} outlook */
export const adviseFields = ({ byPlay, rivals }) => ({ cards_alone: !byPlay, rivals });
