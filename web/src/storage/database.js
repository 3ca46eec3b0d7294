// One object store of IndexedDB, behind promises.

export class Database {
  /** @type {Promise<IDBDatabase> | null} */
  #connection = null;
  #name;
  #store;

  /** @param {string} name @param {string} store */
  constructor(name, store) {
    this.#name = name;
    this.#store = store;
  }

  /** @returns {Promise<IDBDatabase>} */
  #open() {
    return new Promise((resolve, reject) => {
      const request = indexedDB.open(this.#name);
      request.onupgradeneeded = () => request.result.createObjectStore(this.#store, { keyPath: "id" });
      request.onerror = () => reject(request.error);
      request.onsuccess = () => {
        request.result.onversionchange = () => request.result.close();
        resolve(request.result);
      };
    });
  }

  /**
   * @template T
   * @param {IDBTransactionMode} mode @param {(store: IDBObjectStore) => IDBRequest<T>} work
   * @returns {Promise<T>}
   */
  async #attempt(mode, work) {
    this.#connection ??= this.#open();
    const transaction = (await this.#connection).transaction(this.#store, mode);
    const request = work(transaction.objectStore(this.#store));
    return new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
    });
  }

  /**
   * Runs `work` in one transaction. A browser may close a connection at any time, as Safari does while
   * a phone sleeps, so a failure is tried once more on a new one.
   * @template T
   * @param {IDBTransactionMode} mode @param {(store: IDBObjectStore) => IDBRequest<T>} work
   */
  async transact(mode, work) {
    try {
      return await this.#attempt(mode, work);
    } catch {
      this.#connection?.then((connection) => connection.close()).catch(() => {});
      this.#connection = null;
      return this.#attempt(mode, work);
    }
  }
}
