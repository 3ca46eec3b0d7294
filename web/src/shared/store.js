// The one store. Everything on the screen is a function of `state`, and only `update` replaces it.

/**
 * @import {OpenGame} from "../game/open-game.js"
 * @import {DeckForm} from "../decks/form.js"
 * @import {SetupDraft} from "../setup/draft.js"
 * @import {SavedDeck, SavedGame} from "../storage/formats.js"
 * @import {Place} from "./navigation.js"
 * @import {Notice} from "./notices.js"
 *
 * @typedef {object} State
 * @property {Place[]} places the way from the first screen to what is shown; Back drops the last
 * @property {SavedGame[] | null} games null until they are read
 * @property {SavedDeck[]} decks
 * @property {OpenGame | null} open
 * @property {SetupDraft | null} setup
 * @property {DeckForm | null} deckForm
 * @property {Notice[]} notices
 * @property {boolean} isHidden
 * @property {"light" | "dark"} theme
 * @property {boolean} hasTwoPanes
 * @property {number} notepadRems how wide the notepad can be
 */

/** @type {Readonly<State>} */
export let state = {
  places: [{ path: "" }],
  games: null,
  decks: [],
  open: null,
  setup: null,
  deckForm: null,
  notices: [],
  isHidden: false,
  theme: "light",
  hasTwoPanes: false,
  notepadRems: 20,
};

/** @type {(() => void)[]} */
const listeners = [];
let isAnnouncing = false;

/** Listeners hear once of all the updates that one piece of work makes. @param {Partial<State>} [changes] */
export function update(changes) {
  state = { ...state, ...changes };
  if (isAnnouncing) return;
  isAnnouncing = true;
  queueMicrotask(() => {
    isAnnouncing = false;
    for (const listener of listeners) listener();
  });
}

/** @param {() => void} listener */
export function subscribe(listener) {
  listeners.push(listener);
}
