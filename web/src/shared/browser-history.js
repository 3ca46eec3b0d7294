// Keeps one entry of the browser's history for each of the store's places, so that Back undoes one step.

import { afterPaint } from "./frames.js";
import { goThrough, goToGame } from "./navigation.js";
import { state, subscribe, update } from "./store.js";

/** @typedef {(kind: "shared" | "puzzle", payload: string) => void} OpenLink */

/** A request to go back gets no answer if the browser has dropped those entries, or the user has cancelled it. */
const MOST_WAIT_MS = 1000;

/** Set while the page itself is going back. @type {(() => void) | null} */
let onMove = null;
let isFollowing = false;

/** The paths of the current entry and of the page's entries before it. @returns {string[] | null} */
const recorded = () => history.state?.paths ?? null;

const depth = () => recorded()?.length ?? 0;

/** @param {string[]} one @param {string[]} other */
function sharedLength(one, other) {
  const difference = one.findIndex((path, index) => path !== other[index]);
  return difference < 0 ? one.length : difference;
}

/** @param {"pushState" | "replaceState"} method @param {string[]} paths */
function record(method, paths) {
  const path = paths[paths.length - 1];
  history[method]({ paths }, "", path ? `#${path}` : location.pathname + location.search);
}

/** @returns {Promise<boolean>} whether the browser moved in time */
function nextMove() {
  return new Promise((resolve) => {
    onMove = () => resolve(true);
    setTimeout(() => resolve(false), MOST_WAIT_MS);
  });
}

/**
 * A move that falls short may be the user's, with the page's still to come. Two requests would add up and
 * leave the page, so this waits until the browser is there or at rest.
 * @param {number} target a depth @returns {Promise<boolean>} whether the browser moved at all
 */
async function goBackTo(target) {
  history.go(target - depth());
  let hasMoved = false;
  while (depth() > target && (await nextMove())) hasMoved = true;
  onMove = null;
  return hasMoved;
}

/** @param {OpenLink} openLink */
async function follow(openLink) {
  for (;;) {
    const wanted = state.places.map((place) => place.path);
    if (!recorded()) record("replaceState", [""]);
    const paths = recorded() ?? [];
    const shared = sharedLength(paths, wanted);
    // The first entry that differs can be overwritten.
    const kept = Math.min(shared + 1, wanted.length);
    if (paths.length > kept) {
      const hasMoved = await goBackTo(kept);
      if (!hasMoved) record("replaceState", wanted);
      // The user has gone further meanwhile, or opened a link.
      else if (depth() < kept) showEntry(openLink);
    } else if (shared < paths.length) {
      record("replaceState", wanted.slice(0, kept));
    } else if (shared < wanted.length) {
      record("pushState", wanted.slice(0, kept));
    } else {
      return;
    }
  }
}

/** @param {OpenLink} openLink */
function followSoon(openLink) {
  if (isFollowing) return;
  isFollowing = true;
  const start = () =>
    follow(openLink)
      // Safari refuses more than 100 entries in 10 seconds. The next update tries again.
      .catch(() => {})
      .finally(() => (isFollowing = false));
  afterPaint(start);
}

/** @param {OpenLink} openLink */
function showAddress(openLink) {
  const [screen, id, ...rest] = location.hash.slice(1).split("/");
  if (screen === "game" && id) goToGame(id, rest[0]);
  else if (screen === "setup" && id) goToGame(id, "players");
  else if (screen === "hand" && id) goToGame(id, "review");
  else if (["new", "bots", "puzzles"].includes(screen)) goThrough(screen);
  else goThrough();
  if (screen === "shared" || screen === "puzzle") openLink(screen, [id, ...rest].join("/"));
}

/** @param {OpenLink} openLink */
function showEntry(openLink) {
  const paths = recorded();
  if (!paths) return showAddress(openLink);
  const shown = state.places.map((place) => place.path);
  const isBack = sharedLength(paths, shown) === paths.length;
  if (isBack) return update({ places: state.places.slice(0, paths.length) });
  // Forward and a reload bring no sheet back, since a turn that was saved could be entered twice.
  goThrough(...new Set(paths.slice(1).filter((path) => path !== "")));
}

/** @param {OpenLink} openLink what to do with a shared link */
export function followBrowserHistory(openLink) {
  history.scrollRestoration = "manual";
  addEventListener("popstate", () => (onMove ? onMove() : showEntry(openLink)));
  subscribe(() => followSoon(openLink));
  showEntry(openLink);
}
