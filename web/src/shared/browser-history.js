// Keeps one entry of the browser's history for each of the store's places, so that Back undoes one step.

import { afterPaint } from "./frames.js";
import { goThrough, goToGame } from "./navigation.js";
import { state, subscribe, update } from "./store.js";

/** @typedef {(kind: "shared" | "puzzle", payload: string) => void} OpenLink */

/** A browser that has dropped its oldest entries never answers a request to go back to them. */
const MOST_WAIT_MS = 1000;

/** Set while the page itself is going back. @type {(() => void) | null} */
let arrive = null;
let isFollowing = false;

/** The paths of the current entry and of the page's entries before it. @returns {string[] | null} */
const recorded = () => history.state?.paths ?? null;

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

/** @param {number} steps @returns {Promise<boolean>} whether the browser went */
function goBackBy(steps) {
  return new Promise((resolve) => {
    arrive = () => resolve(true);
    setTimeout(() => resolve(false), MOST_WAIT_MS);
    history.go(-steps);
  });
}

async function follow() {
  for (;;) {
    const wanted = state.places.map((place) => place.path);
    if (!recorded()) record("replaceState", [""]);
    const paths = recorded() ?? [];
    const shared = sharedLength(paths, wanted);
    // The first entry that differs can be overwritten.
    const kept = Math.min(shared + 1, wanted.length);
    if (paths.length > kept) {
      const hasGone = await goBackBy(paths.length - kept);
      arrive = null;
      if (!hasGone) record("replaceState", wanted);
    } else if (shared < paths.length) {
      record("replaceState", wanted.slice(0, kept));
    } else if (shared < wanted.length) {
      record("pushState", wanted.slice(0, kept));
    } else {
      return;
    }
  }
}

function followSoon() {
  if (isFollowing) return;
  isFollowing = true;
  const start = () =>
    follow()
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
  addEventListener("popstate", () => (arrive ? arrive() : showEntry(openLink)));
  subscribe(followSoon);
  showEntry(openLink);
}
