// While the user looks for the last tap of a turn, the engine works out where each choice would lead.
// The new notepad is then ready when the tap comes.

import { answer, edited } from "../engine/send.js";
import { solve } from "./solving.js";

/** @import {Game, Reading} from "./open-game.js" */

/** With more choices than this, most of the work would be wasted. */
const MOST_ENTRIES = 12;

let work = new AbortController();
/** @type {Map<string, Reading>} */
let readings = new Map();

/** @param {string} log @param {Api.HappeningData} entry */
const keyOf = (log, entry) => JSON.stringify(entry) + log;

/**
 * A failure is left for the tap itself to meet.
 * @param {Game} game @param {Api.HappeningData[]} entries likeliest first
 * @param {(reading: Reading) => void} prepare does what else can be done ahead
 */
export async function foresee(game, entries, prepare) {
  stopForeseeing();
  readings = new Map();
  if (entries.length > MOST_ENTRIES) return;
  const { signal } = work;
  try {
    for (const entry of entries) {
      const log = await edited(game.log, [{ do: "add", entry }], signal);
      const table = await answer("table", { log }, signal);
      const reading = { log, table, solution: await solve(log, signal), before: game.solution };
      readings.set(keyOf(game.log, entry), reading);
      prepare(reading);
    }
  } catch {
    return;
  }
}

export function stopForeseeing() {
  work.abort();
  work = new AbortController();
}

/** The log with this entry added, if it has been worked out. @param {string} log @param {Api.HappeningData} entry */
export const foreseen = (log, entry) => readings.get(keyOf(log, entry));
