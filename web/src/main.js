// Starts the page, and shows the screen that the address names.

import { button, find, messageOf } from "./dom.js";
import { gameScreen } from "./game.js";
import { homeScreen, openLog } from "./home.js";
import { closeSheet, notify } from "./overlay.js";
import { isStatic } from "./send.js";
import { editSetupScreen, handScreen, newGameScreen } from "./setup.js";
import { unpack } from "./share.js";
import { recall, remember } from "./store.js";

/** @type {Record<string, (signal: AbortSignal, ...parts: string[]) => Promise<HTMLElement>>} */
const SCREENS = {
  game: gameScreen,
  setup: (_, id) => editSetupScreen(id),
  hand: (_, id, seat) => handScreen(id, Number(seat)),
  new: newGameScreen,
};

let leaving = new AbortController();

async function route() {
  leaving.abort();
  leaving = new AbortController();
  closeSheet();
  const { signal } = leaving;
  const [name, ...parts] = location.hash.slice(1).split("/");
  try {
    if (name === "shared") return await openLog(await unpack(parts.join("/")), true);
    const screen = await (Object.hasOwn(SCREENS, name) ? SCREENS[name](signal, ...parts) : homeScreen());
    if (!signal.aborted) find("#screen").replaceChildren(screen);
    scrollTo(0, 0);
  } catch (error) {
    notify("page", messageOf(error));
    if (name) location.replace("#");
  }
}

function startTheme() {
  const root = document.documentElement.dataset;
  root.theme = recall("theme") ?? "";
  find("#theme").onclick = () => {
    const isDark = root.theme ? root.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
    remember("theme", (root.theme = isDark ? "light" : "dark"));
  };
}

async function workOffline() {
  const wasKept = Boolean(navigator.serviceWorker.controller);
  const registration = await navigator.serviceWorker.register("offline.js");
  const offer = () => {
    const { waiting, active } = registration;
    if (waiting && active) notify("update", "A new version is ready. Your games are kept.", button("Update", () => waiting.postMessage("update")));
  };
  offer();
  registration.onupdatefound = () => registration.installing?.addEventListener("statechange", offer);
  let changes = wasKept ? 1 : 0;
  navigator.serviceWorker.oncontrollerchange = () => changes++ > 0 && location.reload();
}

const cover = /** @type {HTMLDialogElement} */ (find("#cover"));
find("#hide").onclick = () => {
  cover.showModal();
  remember("hidden", true);
};
cover.onclick = () => cover.close();
cover.onclose = () => remember("hidden", false);
if (recall("hidden")) cover.showModal();
addEventListener("unhandledrejection", ({ reason }) => notify("page", messageOf(reason)));
addEventListener("hashchange", route);
startTheme();
route();
if (isStatic && "serviceWorker" in navigator) workOffline().catch(() => notify("update", "This browser will not keep the page for use offline."));
