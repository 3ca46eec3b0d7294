// Undo and redo. They outlive a game's screen, so that an edit of the set-up is undone like any other.

import { changeGame } from "./store.js";

/** @typedef {{before: string, after: string}} Change @typedef {{undo: Change[], redo: Change[]}} Stacks */

/** @type {Map<string, Stacks>} */
const games = new Map();

/** @param {string} id @returns {Stacks} */
export function stacksOf(id) {
  const stacks = games.get(id) ?? { undo: [], redo: [] };
  games.set(id, stacks);
  return stacks;
}

/** Saves an edit that can be undone, and gives the new log. @param {string} id @param {(log: string) => string} edit */
export async function saveEdit(id, edit) {
  const change = await changeGame(id, edit);
  stacksOf(id).undo.push(change);
  stacksOf(id).redo = [];
  return change.after;
}

/** Reverses the last change, unless another tab has made one since. @param {string} id @param {keyof Stacks} way */
export async function travel(id, way) {
  const change = stacksOf(id)[way].pop();
  /** @param {string} log */
  const reverse = (log) => {
    if (log !== change?.after) throw new Error("The game has changed in another tab since. Use History to edit a turn.");
    return change.before;
  };
  if (change) stacksOf(id)[way === "undo" ? "redo" : "undo"].push(await changeGame(id, reverse));
}
