// The engine's work on one log: the table, the odds, and a first look wherever those keep the user waiting.

import { answer, send } from "../engine/send.js";
import { solveFields } from "./outlook.js";

/** @import {Solution} from "../engine/send.js" */

const LIKELIEST_SHOWN = 3;
/** Odds that come this soon need no first look, which would only hold them up. */
const FIRST_LOOK_AFTER_MS = 60;

/**
 * @param {string} log @param {AbortSignal} [signal] @param {(done: number) => void} [onProgress]
 * @returns {Promise<Solution>}
 */
export const solve = (log, signal, onProgress) =>
  send("solve", { log, top: LIKELIEST_SHOWN, ...solveFields() }, signal, onProgress);

/** @param {number} ms @returns {Promise<null>} */
export const timeUp = (ms) => new Promise((resolve) => setTimeout(resolve, ms, null));

export class Solving {
  #all = new AbortController();
  #odds = new AbortController();
  /** Cancelled once the log is no longer the latest. */
  signal = this.#all.signal;
  /** @type {(done: number) => void} */
  onProgress = () => {};

  /** @param {string} log */
  constructor(log) {
    this.table = answer("table", { log }, this.signal);
    /** Null if the user stops it. */
    this.solution = this.#solve(log);
    /** Null if the solution comes first, or there is none to give. */
    this.firstLook = this.#lookFirst(log).catch(() => null);
    // Nobody may come to wait for these.
    Promise.allSettled([this.table, this.solution]);
  }

  /** @param {string} log */
  async #solve(log) {
    const { signal } = this.#odds;
    // A stopped worker takes a moment to give up, and the user does not wait for that.
    /** @type {Promise<null>} */
    const stopped = new Promise((resolve) => signal.addEventListener("abort", () => resolve(null)));
    const solution = await Promise.race([stopped, solve(log, signal, (done) => this.onProgress(done))]);
    this.signal.throwIfAborted();
    return solution;
  }

  /** @param {string} log */
  async #lookFirst(log) {
    const early = await Promise.race([this.solution, timeUp(FIRST_LOOK_AFTER_MS)]);
    return early ? null : answer("first_look", { log }, this.signal);
  }

  /** Gives up on the odds or the repairs alone. */
  stop() {
    this.#odds.abort();
  }

  cancel() {
    this.#all.abort();
    this.stop();
  }
}
