// Undo and redo are part of the saved game, so they outlast a reload and every tab has the same ones.

/**
 * @import {SavedGame, Step} from "../storage/formats.js"
 * @typedef {Omit<Step, "log">} Description
 */

const MOST_STEPS = 100;
/** Keeps a very long game from filling the browser's storage with copies of itself. */
const MOST_LETTERS = 1_000_000;

/** The latest steps that fit the limits, and at least one. @param {Step[]} steps */
function trimmed(steps) {
  let letters = 0;
  const tooOld = steps.findLastIndex((step) => (letters += step.log.length) > MOST_LETTERS);
  return steps.slice(Math.min(tooOld + 1, steps.length - 1)).slice(-MOST_STEPS);
}

/** @param {SavedGame} saved @param {string} log @param {Description} description @returns {SavedGame} */
export function afterChange(saved, log, description) {
  const undo = trimmed([...saved.undo, { ...description, log: saved.log }]);
  return { ...saved, log, changed: Date.now(), undo, redo: [] };
}

/** @param {SavedGame} saved @param {"undo" | "redo"} way @returns {SavedGame} */
export function afterTravel(saved, way) {
  const step = saved[way].at(-1);
  if (!step) return saved;
  const back = way === "undo" ? "redo" : "undo";
  const steps = { [way]: saved[way].slice(0, -1), [back]: [...saved[back], { ...step, log: saved.log }] };
  return { ...saved, ...steps, log: step.log, changed: Date.now() };
}
