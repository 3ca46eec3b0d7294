// Starts the page, and keeps everything outside the store in step with it.

import { appView } from "./app.js";
import { dropUnwantedQueries } from "./engine/queries.js";
import { isStatic } from "./engine/send.js";
import { warmUp } from "./engine/workers.js";
import { catchUp } from "./game/changes.js";
import { switchTo } from "./game/open-game.js";
import { isOver } from "./game/table.js";
import { openLink } from "./home/importing.js";
import { openPuzzleLink } from "./puzzles/opening.js";
import { followBrowserHistory } from "./shared/browser-history.js";
import { followDevice, keepAwake } from "./shared/device.js";
import { dropDoubleTaps } from "./shared/gestures.js";
import { closeSheets, currentRoute } from "./shared/navigation.js";
import { clearNoticeLeftBehind, reportFailure } from "./shared/notices.js";
import { render } from "./shared/render.js";
import { returnFocus } from "./shared/sheet.js";
import { state, subscribe, update } from "./shared/store.js";
import { workOffline } from "./shared/updates.js";
import { decks, games, refreshLibrary } from "./storage/library.js";
import { recall } from "./storage/preferences.js";

function followRoute() {
  const [screen, part] = currentRoute();
  const id = screen === "game" ? part : null;
  if (id === (state.open?.id ?? null)) return;
  switchTo(id);
  // The list is read again before it is shown, so that its rows do not move under a finger.
  update({ games: null });
  catchUpWithStorage();
}

function catchUpWithStorage() {
  if (state.open) catchUp(state.open.id);
  else refreshLibrary();
}

function draw() {
  document.documentElement.dataset.theme = state.theme;
  render(document.body, appView());
  dropUnwantedQueries();
  returnFocus(state.places);
  const table = state.open?.reading?.table;
  const { practice, puzzle } = state.open?.saved ?? {};
  keepAwake(table !== undefined && !isOver(table) && !practice && !puzzle);
}

addEventListener("unhandledrejection", ({ reason }) => reportFailure(reason));
addEventListener("keydown", ({ key }) => key === "Escape" && closeSheets());
// A tab that the browser has put to sleep hears nothing from the others.
document.addEventListener("visibilitychange", () => document.hidden || catchUpWithStorage());
games.watch(catchUpWithStorage);
decks.watch(catchUpWithStorage);
dropDoubleTaps();
followDevice();
subscribe(followRoute);
subscribe(clearNoticeLeftBehind);
subscribe(draw);
update({ isHidden: recall("hidden") === true });
followBrowserHistory((kind, payload) =>
  (kind === "puzzle" ? openPuzzleLink : openLink)(payload).catch(reportFailure),
);
refreshLibrary();
if (isStatic) {
  warmUp();
  workOffline();
}
