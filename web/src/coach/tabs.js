// The tabs of a game against bots, or of a puzzle.

/** @import {Tab} from "../game/layout.js" */

/** A game's plain address is that of its first tab. Here that is not the notepad, which so needs another. */
export const OWN_PAD = "pad";

/** @param {Tab["name"]} name @param {string} label @returns {Tab} */
export const firstTab = (name, label) => ({ name, label, address: "notepad" });

/** @type {Tab} */
export const NOTEPAD_TAB = { name: "notepad", label: "Notepad", address: OWN_PAD };
