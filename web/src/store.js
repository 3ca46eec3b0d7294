// Saved games. Each change is one transaction on the latest copy, so two tabs cannot lose each other's turns.

import { notify } from "./overlay.js";

/** The version of what is stored. A later one is left alone. */
const FORMAT = 1;

/** @typedef {{id: string, format: number, title: string, log: string, changed: number}} Saved */

/** Games that the browser would not keep. They last as long as this tab. @type {Map<string, Saved>} */
const unsaved = new Map();
/** The last copy seen of each game, to go on from if storage fails. @type {Map<string, Saved>} */
const seen = new Map();
const otherTabs = new BroadcastChannel("whodunit");

/** @type {Promise<IDBDatabase>} */
const database = new Promise((resolve, reject) => {
  const request = indexedDB.open("whodunit");
  request.onupgradeneeded = () => request.result.createObjectStore("games", { keyPath: "id" });
  request.onsuccess = () => resolve(request.result);
  request.onerror = () => reject(request.error);
});

/**
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(games: IDBObjectStore) => IDBRequest<T>} work
 * @returns {Promise<T>}
 */
async function transact(mode, work) {
  const transaction = (await database).transaction("games", mode);
  const request = work(transaction.objectStore("games"));
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  });
}

/** @param {Saved} game */
function keepInMemory(game) {
  unsaved.set(game.id, game);
  notify("storage", "This browser's storage is full or denied, so this game is not being saved. Export it from History before you close the tab.");
}

/** Newest first. @returns {Promise<Saved[]>} */
export async function listGames() {
  /** @type {Saved[]} */
  const stored = await transact("readonly", (games) => games.getAll()).catch(() => []);
  return [...stored.filter((game) => !unsaved.has(game.id)), ...unsaved.values()].sort((a, b) => b.changed - a.changed);
}

/** @param {string} id @returns {Promise<Saved>} */
export async function loadGame(id) {
  const game = unsaved.get(id) ?? (await transact("readonly", (games) => games.get(id)).catch(() => seen.get(id)));
  if (!game) throw new Error("That game is not saved in this browser.");
  if (game.format > FORMAT) throw new Error("That game was saved by a newer whodunit. Update the page to open it.");
  seen.set(id, game);
  return game;
}

/** @param {string} title @param {string} log @returns {Promise<string>} its id */
export async function createGame(title, log) {
  const game = { id: crypto.getRandomValues(new Uint32Array(2)).join("-"), format: FORMAT, title, log, changed: Date.now() };
  await transact("readwrite", (games) => games.add(game)).catch(() => keepInMemory(game));
  navigator.storage?.persist?.();
  return game.id;
}

/**
 * @param {string} id
 * @param {(log: string) => string} edit It may throw, and then nothing changes.
 * @returns {Promise<{before: string, after: string}>}
 */
export async function changeGame(id, edit) {
  const known = unsaved.get(id) ?? seen.get(id) ?? (await loadGame(id));
  /** @type {{before: string, after: string} | undefined} */
  let change;
  /** @param {Saved} game */
  const edited = (game) => {
    change ??= { before: game.log, after: edit(game.log) };
    return { ...game, log: change.after, changed: Date.now() };
  };
  /** @type {unknown} */
  let refusal;
  /** @param {IDBObjectStore} games */
  const apply = (games) => {
    const request = games.get(id);
    request.onsuccess = () => {
      try {
        games.put(edited(unsaved.get(id) ?? request.result ?? known));
      } catch (error) {
        refusal = error;
      }
    };
    return request;
  };
  await transact("readwrite", apply).then(() => refusal ?? unsaved.delete(id), () => keepInMemory(edited(known)));
  if (refusal || !change) throw refusal;
  seen.set(id, edited(known));
  otherTabs.postMessage(id);
  return change;
}

/** @param {string} id */
export async function deleteGame(id) {
  const wasUnsaved = unsaved.delete(id);
  await transact("readwrite", (games) => games.delete(id)).catch((error) => wasUnsaved || Promise.reject(error));
}

/** @param {string} id @param {() => void} changed @param {AbortSignal} signal */
export const watchGame = (id, changed, signal) => otherTabs.addEventListener("message", ({ data }) => data === id && changed(), { signal });

/** A small preference, or `null`. @param {string} name @returns {any} */
export function recall(name) {
  try {
    return JSON.parse(localStorage.getItem(`whodunit.${name}`) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} name @param {unknown} value */
export function remember(name, value) {
  try {
    localStorage.setItem(`whodunit.${name}`, JSON.stringify(value));
  } catch {
    // A lost preference is not worth a notice; a lost game gets one.
  }
}
