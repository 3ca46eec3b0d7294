// What the page follows of the device: its theme, its width, and whether its screen may sleep.

import { recall, remember } from "../storage/preferences.js";
import { state, update } from "./store.js";

// The style sheets have the same thresholds.
const TWO_PANES = matchMedia("(min-width: 56em) and (min-height: 30em)");
const DOCK_AT_SIDE = matchMedia("(max-height: 30em) and (min-width: 32em)");
const PREFERS_DARK = matchMedia("(prefers-color-scheme: dark)");
const SIDE_DOCK_REMS = 14;
const WIDEST_NOTEPAD_REMS = 38;

function measure() {
  const rems = innerWidth / parseFloat(getComputedStyle(document.documentElement).fontSize);
  const besideDock = DOCK_AT_SIDE.matches ? rems - SIDE_DOCK_REMS : rems;
  const notepadRems = Math.min(TWO_PANES.matches ? rems / 2 : besideDock, WIDEST_NOTEPAD_REMS);
  update({ hasTwoPanes: TWO_PANES.matches, notepadRems });
}

function chooseTheme() {
  const chosen = recall("theme") ?? (PREFERS_DARK.matches ? "dark" : "light");
  update({ theme: chosen === "dark" ? "dark" : "light" });
}

export function switchTheme() {
  const theme = state.theme === "dark" ? "light" : "dark";
  remember("theme", theme);
  update({ theme });
}

export function followDevice() {
  addEventListener("resize", measure);
  PREFERS_DARK.addEventListener("change", chooseTheme);
  // A browser lets go of the screen while the page is out of sight, so `keepAwake` has to ask again.
  document.addEventListener("visibilitychange", () => update());
  measure();
  chooseTheme();
}

/** @type {Promise<WakeLockSentinel | null> | null} */
let wakeLock = null;

/** Does nothing where the browser cannot, or will not. @param {boolean} isWanted */
export function keepAwake(isWanted) {
  if (isWanted && document.visibilityState === "visible" && "wakeLock" in navigator) {
    wakeLock ??= navigator.wakeLock.request("screen").catch(() => null);
  } else {
    wakeLock?.then((lock) => lock?.release());
    wakeLock = null;
  }
}

/** Safari, and every browser on an iPhone, clears a site after seven days unless it is installed. */
export const mayClearStorage = () =>
  navigator.vendor.startsWith("Apple") && !matchMedia("(display-mode: standalone)").matches;
