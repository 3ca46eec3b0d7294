// One file with games and decks. Restoring adds to what is here, and never overwrites a turn.

import { DECK_FORMAT, GAME_FORMAT, hasSecrets, newId, upgradedGame } from "./formats.js";
import { decks, games, refreshLibrary } from "./library.js";

/** @import {SavedDeck, SavedGame} from "./formats.js" */

const FORMAT = 1;
const DAMAGED = "This backup is damaged, or was cut short. Nothing was changed.";
const TOO_NEW = "This backup was made by a newer whodunit. Update the page to restore it.";

/** A game against bots is left out until it is over. @param {SavedGame[]} someGames @param {SavedDeck[]} someDecks */
export function backupOf(someGames, someDecks) {
  const open = someGames.filter((game) => !hasSecrets(game));
  return JSON.stringify({ whodunit: "backup", format: FORMAT, games: open, decks: someDecks }, null, 1);
}

/** @param {string} text */
export const isBackup = (text) => /^\s*\{/.test(text) && /"whodunit"\s*:\s*"backup"/.test(text);

/** @param {unknown} value */
const isText = (value) => typeof value === "string";

/** @param {unknown} value @param {(item: any) => boolean} isItem */
const isListOf = (value, isItem) => Array.isArray(value) && value.every((item) => item && isItem(item));

/** An id becomes part of an address. @param {any} record */
const isRecord = ({ id, changed }) => isText(id) && /^[\w-]+$/.test(id) && Number.isFinite(changed);

/** @param {any} game */
const isGame = (game) =>
  isRecord(game) &&
  [game.name, game.log].every(isText) &&
  Number.isFinite(game.began) &&
  [game.undo, game.redo].every((steps) => isListOf(steps, (step) => [step.log, step.what].every(isText))) &&
  isListOf(
    game.waiting,
    ({ entry, players, words }) => entry && isListOf(players, isText) && isText(words),
  ) &&
  isListOf(game.marks ?? [], ({ card, holder }) => isText(card) && isText(holder)) &&
  (game.practice === undefined || [game.practice?.sealed, game.practice?.bots].every(isText)) &&
  (game.puzzle === undefined || [game.puzzle?.level, game.puzzle?.hints].every(Number.isFinite));

/** @param {any} deck */
const isDeck = (deck) =>
  isRecord(deck) &&
  [deck.game, deck.form?.title, deck.form?.base].every(isText) &&
  isListOf(
    deck.form.kinds,
    (kind) => isText(kind.name) && isListOf(kind.cards, (card) => isText(card.name)),
  ) &&
  isListOf(deck.form.groups, (group) => isText(group.name) && Array.isArray(group.ids));

/** @param {string} text @returns {{games: SavedGame[], decks: SavedDeck[]}} */
function contentsOf(text) {
  let backup;
  try {
    backup = JSON.parse(text);
  } catch {
    throw new Error(DAMAGED);
  }
  if (backup.format > FORMAT) throw new Error(TOO_NEW);
  if (![backup.games, backup.decks].every((records) => isListOf(records, isRecord))) throw new Error(DAMAGED);
  /** @type {{games: SavedGame[], decks: SavedDeck[]}} */
  const contents = { games: backup.games.map(upgradedGame), decks: backup.decks };
  if (contents.games.some((game) => game.format > GAME_FORMAT)) throw new Error(TOO_NEW);
  if (contents.decks.some((deck) => deck.format > DECK_FORMAT)) throw new Error(TOO_NEW);
  if (!contents.games.every(isGame) || !contents.decks.every(isDeck)) throw new Error(DAMAGED);
  return contents;
}

/** Whether `game` is `other`, or was played on from it. @param {SavedGame} game @param {SavedGame} other */
function covers(game, other) {
  const isSame = game.log === other.log && JSON.stringify(game.waiting) === JSON.stringify(other.waiting);
  const hasPassed = game.log === other.log || game.undo.some((step) => step.log === other.log);
  return isSame || (hasPassed && other.waiting.length === 0);
}

/** @param {SavedGame} game @param {SavedGame[]} here @returns {SavedGame | null} what to store */
function merged(game, here) {
  const twin = here.find((other) => other.began === game.began && covers(other, game));
  if (twin) return twin.deleted && !game.deleted ? { ...twin, deleted: null } : null;
  const namesake = here.find((other) => other.id === game.id);
  // Two copies that went different ways are both kept.
  return namesake && !covers(game, namesake) ? { ...game, id: newId() } : game;
}

/** @param {string} text @returns {Promise<{games: number, decks: number}>} how many were new */
export async function restore(text) {
  const backup = contentsOf(text);
  const [gamesHere, decksHere] = await Promise.all([games.all(), decks.all()]);
  const newGames = backup.games.flatMap((game) => merged(game, gamesHere) ?? []);
  const newDecks = backup.decks.filter((deck) => {
    const namesake = decksHere.find((other) => other.id === deck.id);
    return !namesake || namesake.changed < deck.changed || (namesake.deleted && !deck.deleted);
  });
  for (const game of newGames) await games.put(game);
  for (const deck of newDecks) await decks.put(deck);
  await refreshLibrary();
  return { games: newGames.length, decks: newDecks.length };
}
