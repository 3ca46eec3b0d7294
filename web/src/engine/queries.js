// Answers that a view asks for while it is drawn. Each is kept under what was asked, so a view can never
// show the answer to an earlier question, and work that no view wants any more is cancelled.

import { update } from "../shared/store.js";
import { messageOf } from "../shared/words.js";
import { EngineGone, answer } from "./send.js";

/**
 * @import {Answers, Fields} from "./send.js"
 * @typedef {{outcome: Query<any>, work: AbortController, isWanted: boolean, lasts: boolean}} Entry
 */
/** @template T @typedef {{value?: T, error?: string}} Query neither is there while it is worked out */

/** How many answers are kept that no view shows. */
const MOST_SPARE = 24;

/** Oldest first. @type {Map<string, Entry>} */
const entries = new Map();

/** @param {(signal: AbortSignal) => Promise<unknown>} run @returns {Entry} */
function start(run) {
  /** @type {Entry} */
  const entry = { outcome: {}, work: new AbortController(), isWanted: true, lasts: false };
  run(entry.work.signal)
    .then(
      (value) => Object.assign(entry, { outcome: { value }, lasts: true }),
      (error) =>
        Object.assign(entry, { outcome: { error: messageOf(error) }, lasts: !(error instanceof EngineGone) }),
    )
    .then(() => entry.work.signal.aborted || update());
  return entry;
}

/**
 * @template T
 * @param {unknown[]} question all that the answer depends on
 * @param {(signal: AbortSignal) => Promise<T>} run
 * @returns {Query<T>}
 */
export function query(question, run) {
  const key = JSON.stringify(question);
  const entry = entries.get(key) ?? start(run);
  entry.isWanted = true;
  entries.set(key, entry);
  return entry.outcome;
}

/** @template {keyof Answers} C @param {C} command @param {Fields<C>} fields @returns {Query<Answers[C]>} */
export const ask = (command, fields) => query([command, fields], (signal) => answer(command, fields, signal));

/** Call after each render. */
export function dropUnwantedQueries() {
  let spare = 0;
  for (const [key, entry] of [...entries].reverse()) {
    if (!entry.isWanted && (!entry.lasts || ++spare > MOST_SPARE)) {
      entry.work.abort();
      entries.delete(key);
    }
    entry.isWanted = false;
  }
}

/** Lets views ask again what failed for lack of the engine. */
export function retryQueries() {
  for (const [key, entry] of entries) {
    if (entry.outcome.error && !entry.lasts) entries.delete(key);
  }
}
