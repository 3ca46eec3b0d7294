// Records of one kind, shared between tabs. What the browser will not store lasts as long as this tab.

import { clearNotice, notify } from "../shared/notices.js";
import { Database } from "./database.js";

const NOT_SAVED =
  "This browser's storage is full or denied, so nothing is being saved. Make a backup before you close the tab.";

/** @template {{id: string}} T */
export class Shelf {
  #database;
  #upgraded;
  #otherTabs;
  /** The last copy seen of each record, to go on from if storage fails or is cleared. @type {Map<string, T>} */
  #seen = new Map();
  /** Those of them that storage lacks. @type {Set<string>} */
  #unsaved = new Set();

  /** @param {string} name @param {string} store @param {(stored: any) => T} upgraded */
  constructor(name, store, upgraded) {
    this.#database = new Database(name, store);
    this.#upgraded = upgraded;
    this.#otherTabs = new BroadcastChannel(name);
  }

  /** @param {string} id @param {unknown} stored @returns {T | undefined} */
  #latest(id, stored) {
    if (stored && !this.#unsaved.has(id)) this.#seen.set(id, this.#upgraded(stored));
    return this.#seen.get(id);
  }

  /** @param {string} id */
  async get(id) {
    const stored = await this.#database.transact("readonly", (store) => store.get(id)).catch(() => null);
    return this.#latest(id, stored);
  }

  async all() {
    const records = await this.#database.transact("readonly", (store) => store.getAll()).catch(() => []);
    for (const stored of records) this.#latest(stored.id, stored);
    return [...this.#seen.values()];
  }

  /**
   * Changes the latest copy in one transaction, so that two tabs cannot lose each other's changes.
   * @param {string} id
   * @param {(record: T | undefined) => T | undefined} change gives nothing to leave the record as it is
   * @returns {Promise<T | undefined>} what `change` gave
   */
  async change(id, change) {
    /** @type {T | undefined} */
    let changed;
    try {
      await this.#database.transact("readwrite", (store) => {
        const request = store.get(id);
        request.onsuccess = () => {
          changed = change(this.#latest(id, request.result));
          if (changed) store.put(changed);
        };
        return request;
      });
      if (changed && this.#unsaved.delete(id) && this.#unsaved.size === 0) clearNotice("storage");
    } catch {
      changed = change(this.#seen.get(id));
      if (changed) this.#unsaved.add(id);
      notify("storage", NOT_SAVED);
    }
    if (changed) {
      this.#seen.set(id, changed);
      this.#otherTabs.postMessage(id);
    }
    return changed;
  }

  /** @param {T} record */
  async put(record) {
    await this.change(record.id, () => record);
  }

  /** @param {string} id */
  async erase(id) {
    this.#seen.delete(id);
    await this.#database.transact("readwrite", (store) => store.delete(id)).catch(() => {});
  }

  /** @param {(id: string) => void} listener hears of each change that another tab makes */
  watch(listener) {
    this.#otherTabs.addEventListener("message", ({ data }) => listener(data));
  }
}
