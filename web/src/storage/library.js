// The saved games and decks, and the store's lists of them.

import { update } from "../shared/store.js";
import { newGame, upgradedGame } from "./formats.js";
import { Shelf } from "./shelf.js";

/** @import {SavedDeck, SavedGame} from "./formats.js" */

export const DAYS_KEPT_DELETED = 30;
const DAY_MS = 24 * 60 * 60 * 1000;

export const games = new Shelf("whodunit", "games", upgradedGame);

// A new store in the first database would have to wait for every tab of an earlier release to close.
export const decks = new Shelf("whodunit decks", "decks", (stored) => /** @type {SavedDeck} */ (stored));

/** @template {SavedGame | SavedDeck} T @param {Shelf<T>} shelf */
async function withoutLongDeleted(shelf) {
  const records = await shelf.all();
  const earliest = Date.now() - DAYS_KEPT_DELETED * DAY_MS;
  const expired = records.filter(({ deleted }) => deleted && deleted < earliest);
  await Promise.all(expired.map(({ id }) => shelf.erase(id)));
  return records.filter((record) => !expired.includes(record));
}

export async function refreshLibrary() {
  const [allGames, allDecks] = await Promise.all([withoutLongDeleted(games), withoutLongDeleted(decks)]);
  update({
    games: allGames.sort((one, other) => other.began - one.began),
    decks: allDecks.sort((one, other) => other.changed - one.changed),
  });
}

/** @param {string} log @param {Partial<SavedGame>} [more] @returns {Promise<string>} its id */
export async function createGame(log, more) {
  const game = { ...newGame(log), ...more };
  await games.put(game);
  navigator.storage?.persist?.().catch(() => {});
  return game.id;
}

/** @template {SavedGame | SavedDeck} T @param {Shelf<T>} shelf @param {string} id @param {Partial<T>} changes */
export async function amend(shelf, id, changes) {
  await shelf.change(id, (record) => record && { ...record, ...changes });
  await refreshLibrary();
}
