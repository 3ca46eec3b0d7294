// Moving between screens and sheets. These only change the store; browser-history.js follows it.

import { state, update } from "./store.js";

/**
 * @import {Sheet} from "./sheet.js"
 * @typedef {{path: string, sheet?: () => Sheet}} Place a screen, or a sheet that lies over one
 */

export const currentPlace = () => state.places[state.places.length - 1];

/** The parts of the current address, such as `["game", "12-34", "advice"]`. */
export const currentRoute = () => currentPlace().path.split("/");

const screens = () => state.places.filter((place) => !place.sheet);

/** Shows the last of `paths`. Back leads through the others to the first screen. @param {...string} paths */
export function goThrough(...paths) {
  update({ places: ["", ...paths].map((path) => ({ path })) });
}

/** @param {string} path */
export function goOnTo(path) {
  update({ places: [...screens(), { path }] });
}

export const goHome = () => goThrough();

export function goBack() {
  if (state.places.length > 1) update({ places: state.places.slice(0, -1) });
}

/** @param {string} id @param {string} [tab] */
export function goToGame(id, tab = "notepad") {
  const game = `game/${id}`;
  if (tab === "notepad") goThrough(game);
  else if (tab === "players") goThrough(game, `${game}/history`, `${game}/players`);
  else goThrough(game, `${game}/${tab}`);
}

/** Lays a sheet over what is shown, which Back returns to. @param {() => Sheet} sheet */
export function openSheet(sheet) {
  update({ places: [...state.places, { path: currentPlace().path, sheet }] });
}

/** Changes the sheet that is shown, with no step for Back. @param {() => Sheet} sheet */
export function replaceSheet(sheet) {
  const { path, sheet: shown } = currentPlace();
  if (shown) update({ places: [...state.places.slice(0, -1), { path, sheet }] });
}

export function closeSheets() {
  if (currentPlace().sheet) update({ places: screens() });
}

/**
 * Opens a sheet that keeps a value while it is filled in.
 * @template T
 * @param {T} first
 * @param {(value: T, set: (value: T) => void) => Sheet} view
 */
export function openForm(first, view) {
  let value = first;
  /** @param {T} next */
  const set = (next) => {
    value = next;
    update();
  };
  openSheet(() => view(value, set));
}
