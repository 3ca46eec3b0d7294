// Every change to the open game. The engine checks each one before it is saved.

import { retryQueries } from "../engine/queries.js";
import { EngineGone, Refused, answer, edited } from "../engine/send.js";
import { clearNotice, notify } from "../shared/notices.js";
import { state } from "../shared/store.js";
import { games } from "../storage/library.js";
import { foreseen } from "./foresight.js";
import { load, show, showRead, startReading, updateGame } from "./open-game.js";
import { renamedEntry } from "./renaming.js";
import { namesOf } from "./table.js";
import { afterChange, afterTravel } from "./undo.js";

/**
 * @import {SavedGame, WaitingEntry} from "../storage/formats.js"
 * @import {Game, Reading} from "./open-game.js"
 * @import {Description} from "./undo.js"
 */

const ADDED = { what: "" };
const RETRY_MS = 3000;
const CHANGED_ELSEWHERE = "This game has just changed in another tab. Look at it again.";

/** @type {Promise<unknown>} */
let queue = Promise.resolve();
/** @type {ReturnType<typeof setTimeout> | undefined} */
let retry;

/** Each piece of work starts from what the last one left. @param {() => Promise<unknown>} work */
function inTurn(work) {
  const done = queue.then(work);
  queue = done.catch(() => {}).then(retryIfEngineGone);
  return done;
}

function retryIfEngineGone() {
  clearTimeout(retry);
  const { open } = state;
  if (open?.isEngineGone) retry = setTimeout(() => catchUp(open.id), RETRY_MS);
}

/**
 * Saves nothing if another tab has changed or deleted the game since `base` was read.
 * @param {SavedGame} base @param {(latest: SavedGame) => SavedGame | undefined} change
 */
const saveOver = (base, change) =>
  games.change(base.id, (latest) =>
    latest?.log === base.log && !latest.deleted ? change(latest) : undefined,
  );

/**
 * Saves and shows a new log, unless another tab has got in first.
 * @param {SavedGame} base the copy that `log` was made from
 * @param {string} log
 * @param {(latest: SavedGame) => SavedGame | undefined} change
 * @param {boolean} [isAddition] whether `log` is that of `base` and one more entry
 * @returns {Promise<boolean>} whether it was saved
 */
async function commit(base, log, change, isAddition = false) {
  const reading = state.open?.id === base.id ? state.open.reading : undefined;
  const started = reading === undefined ? null : startReading(log);
  const saved = await saveOver(base, change);
  if (!saved) return false;
  clearNotice("moment");
  const before = isAddition && reading?.log === base.log ? reading.solution : null;
  if (started) await show(saved, { started, before });
  return true;
}

/** @param {string} id */
async function latestOf(id) {
  const saved = await games.get(id);
  if (saved && !saved.deleted) return saved;
  await load(id);
  throw new Error("This game has been deleted.");
}

/** The log with an entry added, under the names that its players have now.
 * @param {string} log @param {WaitingEntry} waiting
 */
async function withEntry(log, { entry, players }) {
  const reading = state.open?.reading;
  const table = reading?.log === log ? reading.table : await answer("table", { log });
  return edited(log, [{ do: "add", entry: renamedEntry(entry, players, namesOf(table)) }]);
}

/**
 * Shows an entry that has been worked out ahead, without waiting for the disk.
 * @param {SavedGame} base @param {Reading} reading @param {() => void} shown
 * @returns {Promise<boolean>} whether it was saved
 */
async function addForeseen(base, reading, shown) {
  /** @param {SavedGame} latest */
  const change = (latest) => afterChange(latest, reading.log, ADDED);
  showRead(change(base), reading);
  clearNotice("moment");
  shown();
  return Boolean(await saveOver(base, change));
}

/** @param {SavedGame} first the copy to try first @param {WaitingEntry} entry @param {() => void} shown */
async function add(first, entry, shown) {
  const reading = foreseen(first.log, entry.entry);
  if (reading && (await addForeseen(first, reading, shown))) return;
  for (let base = first; ; base = await latestOf(base.id)) {
    const log = await withEntry(base.log, entry);
    if (await commit(base, log, (latest) => afterChange(latest, log, ADDED), true)) return;
  }
}

/** @param {string} id @param {(waiting: WaitingEntry[]) => WaitingEntry[]} change */
async function changeWaiting(id, change) {
  const saved = await games.change(id, (latest) => latest && { ...latest, waiting: change(latest.waiting) });
  if (saved) updateGame(id, { saved });
}

/** @param {WaitingEntry[]} waiting @param {WaitingEntry} entry */
const startsWith = (waiting, entry) => JSON.stringify(waiting[0]) === JSON.stringify(entry);

/** Adds the entries that were kept while the engine was gone. @param {string} id */
async function addWaiting(id) {
  for (let base = await games.get(id); base?.waiting?.[0] && !base.deleted; base = await games.get(id)) {
    const [first] = base.waiting;
    try {
      const log = await withEntry(base.log, first);
      /** @param {SavedGame} latest */
      const change = (latest) =>
        startsWith(latest.waiting, first)
          ? { ...afterChange(latest, log, ADDED), waiting: latest.waiting.slice(1) }
          : undefined;
      await commit(base, log, change, true);
    } catch (error) {
      if (!(error instanceof Refused)) return updateGame(id, { isEngineGone: true });
      await changeWaiting(id, (waiting) => (startsWith(waiting, first) ? waiting.slice(1) : waiting));
      notify("storage", `This no longer fits the game, and was left out: ${first.words}. ${error.message}`);
    }
  }
}

/** Shows the stored copy, with any entries that were waiting. @param {string} id */
export const catchUp = (id) =>
  inTurn(async () => {
    const wasGone = state.open?.isEngineGone;
    await load(id);
    if (state.open?.saved?.waiting.length) await addWaiting(id);
    if (wasGone && !state.open?.isEngineGone) retryQueries();
  });

/**
 * Adds an entry at the end. Without the engine it is kept, and added later.
 * @param {string} id @param {WaitingEntry} entry @param {() => void} shown is called if it shows before it is saved
 */
export const addEntry = (id, entry, shown) =>
  inTurn(async () => {
    const base = (state.open?.id === id && state.open.saved) || (await latestOf(id));
    try {
      if (base.waiting.length > 0) throw new EngineGone();
      await add(base, entry, shown);
    } catch (error) {
      if (!(error instanceof EngineGone)) throw error;
      await changeWaiting(id, (waiting) => [...waiting, entry]);
      updateGame(id, { isEngineGone: true });
    }
  });

/** @param {string} id */
async function refuseAsChanged(id) {
  await show(await latestOf(id));
  throw new Error(CHANGED_ELSEWHERE);
}

/** @param {Parameters<typeof commit>} change */
async function commitOrRefuse(...change) {
  if (!(await commit(...change))) await refuseAsChanged(change[0].id);
}

/**
 * Makes edits in the game as the user saw it. They name places in it, so they are refused in any other.
 * @param {Game} game @param {Api.Edit[]} edits @param {Description} description
 */
export const editGame = (game, edits, description) =>
  inTurn(async () => {
    const log = await edited(game.log, edits);
    if (log === game.log) return;
    const base = { ...game.saved, log: game.log };
    await commitOrRefuse(base, log, (latest) => afterChange(latest, log, description));
  });

/** @param {SavedGame} saved @param {string} log */
export const replaceText = (saved, log) =>
  inTurn(async () => {
    await answer("table", { log });
    await commitOrRefuse(saved, log, (latest) => afterChange(latest, log, { what: "The text was edited" }));
  });

/** @param {SavedGame} saved @param {"undo" | "redo"} way */
export const travel = (saved, way) =>
  inTurn(async () => {
    if (saved.waiting.length > 0) return changeWaiting(saved.id, (waiting) => waiting.slice(0, -1));
    const base = state.open?.id === saved.id ? (state.open.saved ?? saved) : saved;
    const step = base[way].at(-1);
    if (step) await commitOrRefuse(base, step.log, (latest) => afterTravel(latest, way));
  });

/**
 * Saves a move against bots, unless another tab has made one meanwhile.
 * @param {SavedGame} base @param {Promise<Api.Scene>} coming the game after the move
 */
export const saveScene = (base, coming) =>
  inTurn(async () => {
    const { log, sealed, awaits } = await coming;
    const isOver = awaits === "nothing";
    /** @param {SavedGame} latest */
    const change = (latest) =>
      latest.practice && latest.practice.sealed === base.practice?.sealed
        ? { ...latest, log, changed: Date.now(), practice: { ...latest.practice, sealed, isOver } }
        : undefined;
    if (log !== base.log) return commitOrRefuse(base, log, change, true);
    // A roll leaves the notepad as it is.
    const saved = await saveOver(base, change);
    return saved ? updateGame(base.id, { saved }) : refuseAsChanged(base.id);
  });

/** For what is no part of the log. @param {string} id @param {(latest: SavedGame) => Partial<SavedGame>} change */
export const amendOpenGame = (id, change) =>
  inTurn(async () => {
    const saved = await games.change(
      id,
      (latest) => latest && { ...latest, ...change(latest), changed: Date.now() },
    );
    if (saved) updateGame(id, { saved });
  });
