// What is stored, and how what an earlier release stored is brought up to date.

/**
 * @import {DeckForm} from "../decks/form.js"
 *
 * @typedef {object} Step one change to a game, to undo or redo
 * @property {string} log the game on the other side of it
 * @property {string} what what it did, for people; empty for an entry that was added at the end
 * @property {number} [item] the place in the history of the entry that it left
 *
 * @typedef {object} WaitingEntry one that was tapped in while the engine was gone
 * @property {Api.HappeningData} entry
 * @property {string[]} players the names by seat at the time
 * @property {string} words the taps, for people
 *
 * @typedef {object} SavedGame
 * @property {string} id
 * @property {number} format
 * @property {string} name the user's, or empty
 * @property {string} log
 * @property {number} began
 * @property {number} changed
 * @property {number | null} deleted when it was
 * @property {Step[]} undo
 * @property {Step[]} redo
 * @property {WaitingEntry[]} waiting
 * @property {SavedPractice} [practice] if it is against bots
 * @property {SavedPuzzle} [puzzle] if it is a puzzle
 * @property {PencilMark[]} [marks] the player's own, in either of those
 *
 * @typedef {{card: string, holder: string, has: boolean | "maybe"}} PencilMark
 * @typedef {"auto" | "own" | "none"} Help who keeps the notepad
 *
 * @typedef {object} SavedPractice
 * @property {string} sealed the engine's own record, with the deal; the game's `log` has only what the player saw
 * @property {Api.Scene["bots"]} bots
 * @property {Help} help
 * @property {boolean} isOver
 *
 * @typedef {object} SavedPuzzle
 * @property {number} level
 * @property {string} [day] such as "2026-12-30", if it was that day's puzzle
 * @property {number} hints how many were asked for
 * @property {number} wrongAnswers
 * @property {"solved" | "revealed" | null} outcome
 *
 * @typedef {object} SavedDeck
 * @property {string} id
 * @property {number} format
 * @property {DeckForm} form
 * @property {string} game what the engine made of the form
 * @property {number} changed
 * @property {number | null} deleted
 */

export const GAME_FORMAT = 2;
export const DECK_FORMAT = 1;

export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** @param {string} log @returns {SavedGame} */
export function newGame(log, id = newId(), began = Date.now()) {
  const steps = { undo: [], redo: [], waiting: [] };
  return { id, format: GAME_FORMAT, name: "", log, began, changed: began, deleted: null, ...steps };
}

/**
 * Format 1 has no time but that of the last change, and its `title` only repeats the game and the players.
 * A later format is left as it is.
 * @param {any} stored @returns {SavedGame}
 */
export const upgradedGame = (stored) =>
  stored.format === 1 ? newGame(stored.log, stored.id, stored.changed) : stored;

/** @param {SavedGame} game */
export const isFromLaterRelease = (game) => game.format > GAME_FORMAT;

/** Whether it has cards that the player must not see yet. @param {SavedGame} game */
export const hasSecrets = ({ practice }) => practice !== undefined && !practice.isOver;
