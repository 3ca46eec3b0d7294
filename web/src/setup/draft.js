// The answers of a set-up. They outlast Back and a reload, and go when an earlier answer makes them wrong.

import { namesOf } from "../game/table.js";
import { goThrough } from "../shared/navigation.js";
import { state, update } from "../shared/store.js";
import { recall, remember } from "../storage/preferences.js";

/**
 * @import {Table} from "../engine/send.js"
 * @import {Deal} from "../seating/deal.js"
 *
 * @typedef {object} SetupDraft
 * @property {string} game a built-in game's name, or an own deck's definition
 * @property {Api.HouseRules | null} houseRules null for those of the game
 * @property {string[]} names by seat
 * @property {number | "watching" | null} me a seat
 * @property {Deal | null} deal null for the one in the rules
 * @property {string[]} faceUp
 * @property {string[]} hand
 * @property {string} problem why the step cannot be left
 */

const UNDEALT = { deal: null, faceUp: [], hand: [] };

/** A new draft keeps only the players of the last game. @returns {SetupDraft} */
function freshDraft() {
  const names = recall("table")?.names;
  return {
    game: "",
    houseRules: null,
    names: Array.isArray(names) ? names : ["", "", ""],
    me: null,
    problem: "",
    ...UNDEALT,
  };
}

/** @returns {SetupDraft} */
export const currentDraft = () => state.setup ?? { ...freshDraft(), ...recall("setup"), problem: "" };

/** @param {Partial<SetupDraft>} changes */
export function answerSetup(changes) {
  const setup = { ...currentDraft(), problem: "", ...changes };
  remember("setup", setup);
  update({ setup });
}

/** @param {string} game */
export function chooseGame(game) {
  if (game !== currentDraft().game) answerSetup({ game, houseRules: null, ...UNDEALT });
  goThrough("new", "new/players");
}

/** @param {number[]} seats the old seat of each player, in the new order; -1 for a new player */
export function rearrange(seats) {
  const { names, me, deal } = currentDraft();
  const isSameTable = seats.length === names.length;
  const newSeat = typeof me === "number" ? seats.indexOf(me) : me;
  /** @template T @param {T[]} bySeat */
  const moved = (bySeat) => seats.map((seat) => bySeat[seat]);
  answerSetup({
    names: seats.map((seat) => names[seat] ?? ""),
    me: newSeat === -1 ? null : newSeat,
    deal:
      isSameTable && deal
        ? { ...deal, sizes: moved(deal.sizes), noted: deal.noted && moved(deal.noted) }
        : null,
    ...(!isSameTable && { faceUp: [] }),
  });
}

/** Starts a set-up with the same deck and the same players. @param {Table} table */
export function playAgain(table) {
  const names = namesOf(table);
  answerSetup({
    game: table.setup.game,
    houseRules: null,
    names,
    me: table.me ? names.indexOf(table.me) : "watching",
    ...UNDEALT,
  });
  goThrough("new", "new/players");
}

export function finishSetup() {
  remember("table", { names: currentDraft().names });
  remember("setup", null);
  update({ setup: null });
}
