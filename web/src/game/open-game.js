// The game that is open: its saved record, and what the engine makes of it.

import { EngineGone, edited, problemsOf } from "../engine/send.js";
import { closeSheets } from "../shared/navigation.js";
import { state, update } from "../shared/store.js";
import { isFromLaterRelease } from "../storage/formats.js";
import { games } from "../storage/library.js";
import { recallOutlook, rememberOutlook } from "./outlook.js";
import { Solving, solve, timeUp } from "./solving.js";
import { placeOf } from "./table.js";

/**
 * @import {Solution, Table} from "../engine/send.js"
 * @import {PencilMark, SavedGame} from "../storage/formats.js"
 * @import {Outlook} from "./outlook.js"
 *
 * @typedef {object} Reading what the engine makes of one log
 * @property {string} log
 * @property {Table} table
 * @property {Solution | null} solution null while it is worked out
 * @property {Api.FirstLook | null} [firstLook] what is known meanwhile, if that takes a while
 * @property {boolean} [isStopped] whether the user has stopped the work on the solution
 * @property {Solution | null} before the solution without the last entry, once it is known
 *
 * @typedef {object} OpenGame
 * @property {string} id
 * @property {SavedGame | null} saved
 * @property {Reading | null} reading
 * @property {{text: string, isOfText: boolean} | null} trouble why there is no reading
 * @property {boolean} isEngineGone
 * @property {number | null} progress the share of the solution that is worked out, if the engine has said
 * @property {boolean} isSaving
 * @property {string[]} rooms those in reach on this turn
 * @property {number | null} roll the owner's, on this turn
 * @property {Outlook} outlook
 * @property {string | null} holder whose gems the notepad shows
 * @property {PencilMark[] | null} marks the player's own, while they are ahead of those in `saved`
 * @property {import("../coach/own-pad.js").Flag[]} flags what the last check of those found
 * @property {number | null} told the place of the turn that the dock tells, if not the usual one
 *
 * @typedef {OpenGame & Reading & {saved: SavedGame, reading: Reading}} Game one that can be shown
 */

/** The odds usually come with the table, and are shown in the same frame. They are not waited for longer. */
const MOST_WAIT_FOR_ODDS_MS = 150;
/** What a new reading clears. */
const FRESH = {
  trouble: null,
  isEngineGone: false,
  progress: null,
  rooms: [],
  roll: null,
  flags: [],
  told: null,
};

/** The work on the latest log. @type {Solving | undefined} */
let work;

/** @param {string} id @param {Partial<OpenGame>} changes */
export function updateGame(id, changes) {
  if (state.open?.id === id) update({ open: { ...state.open, ...changes } });
}

/** @returns {Game | null} */
export function currentGame() {
  const { open } = state;
  return open?.saved && open.reading
    ? { ...open, ...open.reading, saved: open.saved, reading: open.reading }
    : null;
}

/** Sets the engine to work on a log, which need not be saved yet. @param {string} log */
export function startReading(log) {
  work?.cancel();
  work = new Solving(log);
  return work;
}

/** @param {string} id @param {string} log @param {Partial<Reading>} changes */
function updateReading(id, log, changes) {
  const reading = state.open?.reading;
  if (reading?.log === log) updateGame(id, { reading: { ...reading, ...changes } });
}

/**
 * Shows the first look and the progress until the solution comes.
 * @param {string} id @param {string} log @param {Solving} started @returns {Promise<boolean>} whether it came
 */
async function awaitSolution(id, log, started) {
  const isAwaited = () => !started.signal.aborted && !state.open?.reading?.solution;
  started.firstLook.then((firstLook) => isAwaited() && updateReading(id, log, { firstLook }));
  // Work in several parts can seem to go back.
  started.onProgress = (done) =>
    isAwaited() && updateGame(id, { progress: Math.max(done, state.open?.progress ?? 0) });
  const solution = await started.solution;
  updateReading(id, log, { solution, isStopped: !solution });
  return solution !== null;
}

/** @param {string} id @param {Reading} reading @param {Solving} started */
async function finishReading(id, { log, table, solution, before }, started) {
  if (!solution && !(await awaitSolution(id, log, started))) return;
  const last = table.history.at(-1);
  if (before || !last) return;
  const earlier = await edited(log, [{ do: "delete", at: placeOf(last) }], started.signal);
  updateReading(id, log, { before: await solve(earlier, started.signal) });
}

/**
 * Shows a saved game. It is done once the table is shown, and the odds may follow.
 * @param {SavedGame} saved
 * @param {{started?: Solving, before?: Solution | null, turn?: Partial<OpenGame>}} [known]
 *   `turn` is what still holds of the coming turn
 */
export async function show(saved, { started = startReading(saved.log), before = null, turn } = {}) {
  const { id, log } = saved;
  try {
    const table = await started.table;
    const solution = await Promise.race([started.solution, timeUp(MOST_WAIT_FOR_ODDS_MS)]);
    const firstLook = solution ? null : await Promise.race([started.firstLook, timeUp(0)]);
    started.signal.throwIfAborted();
    const reading = { log, table, solution, firstLook, before };
    updateGame(id, { saved, reading, ...FRESH, ...turn });
    finishReading(id, reading, started).catch((error) => {
      if (error instanceof EngineGone) updateGame(id, { isEngineGone: true });
    });
  } catch (error) {
    if (started.signal.aborted) return;
    if (error instanceof EngineGone) return updateGame(id, { saved, isEngineGone: true });
    updateGame(id, { saved, reading: null, trouble: { text: problemsOf(error), isOfText: true } });
  }
}

/** Shows a game whose reading is at hand. @param {SavedGame} saved @param {Reading} reading */
export function showRead(saved, reading) {
  work?.cancel();
  updateGame(saved.id, { saved, reading, ...FRESH });
}

/** Leaves the open game with its first look. */
export const stopSolving = () => work?.stop();

/** Starts again on what was stopped. @param {Game} game */
export const solveAgain = ({ saved, rooms, roll, before }) => show(saved, { before, turn: { rooms, roll } });

/** Works the odds out anew. @param {Game} game @param {Partial<Outlook>} changes */
export async function changeOutlook(game, changes) {
  const { id, saved, rooms, roll } = game;
  const outlook = { ...game.outlook, ...changes };
  rememberOutlook(id, outlook);
  updateGame(id, { outlook });
  await show(saved, { turn: { rooms, roll } });
}

/** Shows the stored copy of the open game. @param {string} id */
export async function load(id) {
  const saved = await games.get(id);
  if (state.open?.id !== id) return;
  /** @param {string} text */
  const refuse = (text) => updateGame(id, { saved: null, reading: null, trouble: { text, isOfText: false } });
  if (!saved) return refuse("That game is not saved in this browser.");
  if (saved.deleted) closeSheets();
  if (isFromLaterRelease(saved))
    return refuse("That game was saved by a newer whodunit. Update the page to open it.");
  updateGame(id, { marks: null });
  const isShown = saved.log === state.open.reading?.log && !state.open.isEngineGone;
  return isShown ? updateGame(id, { saved }) : show(saved);
}

/** @param {string | null} id null to close the game */
export function switchTo(id) {
  work?.cancel();
  const blank = { ...FRESH, saved: null, reading: null, holder: null, marks: null, isSaving: false };
  update({ open: id === null ? null : { id, outlook: recallOutlook(id), ...blank } });
}
