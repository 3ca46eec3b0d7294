// The whole page, as a view of the store.

import { deckScreen } from "./decks/screen.js";
import { gameScreen } from "./game/screen.js";
import { titleOf } from "./game/table.js";
import { homeScreen } from "./home/screen.js";
import { dealingScreen } from "./practice/dealing.js";
import { puzzlesScreen } from "./puzzles/list.js";
import { setupScreen } from "./setup/screen.js";
import { switchTheme } from "./shared/device.js";
import { icon } from "./shared/icons.js";
import { currentRoute, goHome } from "./shared/navigation.js";
import { noticesView } from "./shared/notices.js";
import { h } from "./shared/render.js";
import { sheetView } from "./shared/sheet.js";
import { state, update } from "./shared/store.js";
import { button, focus, iconButton } from "./shared/widgets.js";
import { remember } from "./storage/preferences.js";

/** @param {boolean} isHidden */
function hide(isHidden) {
  remember("hidden", isHidden);
  update({ isHidden });
}

function masthead() {
  const { open } = state;
  const isHome = currentRoute()[0] === "";
  const title = open?.saved?.name || (open?.reading && titleOf(open.reading.table));
  return h(
    "header",
    { class: "masthead" },
    !isHome && button([icon("back"), "Games"], goHome, { "aria-label": "All games" }),
    h("h1", { class: isHome ? "home" : null }, title || ["who", h("span", {}, "dunit")]),
    iconButton("theme", state.theme === "dark" ? "Light colours" : "Dark colours", switchTheme),
    !isHome && button([icon("hide"), "Hide"], () => hide(true)),
  );
}

function screen() {
  const [name, ...parts] = currentRoute();
  if (name === "game") return gameScreen(parts[1]);
  if (name === "new") return setupScreen(parts[0]);
  if (name === "bots") return dealingScreen();
  if (name === "puzzles") return puzzlesScreen();
  return name === "deck" ? deckScreen() : homeScreen();
}

/** Nothing of the game is in the document meanwhile, so no failure of style can show it. */
const cover = () =>
  h(
    "main",
    { class: "cover" },
    button(
      [h("span", { class: "stamp" }, "Confidential"), h("span", {}, "Tap to look again")],
      () => hide(false),
      { whenShown: focus },
    ),
  );

export function appView() {
  if (state.isHidden) return cover();
  return [
    masthead(),
    noticesView(state.notices),
    h("main", { key: currentRoute()[0] }, screen()),
    sheetView(state.places),
  ];
}
