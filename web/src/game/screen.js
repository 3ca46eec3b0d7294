// An open game: the notepad or another tab, or both where there is room, and the dock.

import { adviceScreen } from "../advice/screen.js";
import { EngineGone } from "../engine/send.js";
import { historyScreen } from "../history/screen.js";
import { exportGame } from "../history/sharing.js";
import { openTextEditor } from "../history/text-editor.js";
import { restoreGame } from "../home/game-sheet.js";
import { notepadScreen } from "../notepad/screen.js";
import { practiceScreen } from "../practice/screen.js";
import { puzzleScreen } from "../puzzles/screen.js";
import { reviewScreen } from "../review/screen.js";
import { seatingScreen } from "../seating/screen.js";
import { goHome, goToGame } from "../shared/navigation.js";
import { h } from "../shared/render.js";
import { state } from "../shared/store.js";
import { box, button, complaint, mainButton, para, working } from "../shared/widgets.js";
import { counted } from "../shared/words.js";
import { catchUp, replaceText } from "./changes.js";
import { dockView } from "./dock.js";
import { gameFrame, pane } from "./layout.js";
import { currentGame } from "./open-game.js";
import { endingOf, isOver } from "./table.js";

/** @import {Child} from "../shared/render.js" @import {Game, OpenGame} from "./open-game.js" */

/** @type {Record<string, (game: Game) => Child>} */
const TABS = { advice: adviceScreen, history: historyScreen, review: reviewScreen, players: seatingScreen };

/** @param {string} title @param {...Child} children */
const message = (title, ...children) =>
  box("scroller", box("page stack", h("h2", {}, title), ...children, button("All games", goHome)));

/** @param {OpenGame} open */
function engineBanner({ id, saved, isEngineGone }) {
  if (!isEngineGone) return null;
  const count = saved?.waiting.length ?? 0;
  const kept =
    count > 0
      ? `${counted(count, "turn is", "turns are")} kept, and the notepad is behind.`
      : "Turns that you enter are kept.";
  return h(
    "div",
    { class: "notice", role: "status" },
    h("p", { class: "grow" }, `${new EngineGone().message} ${kept}`),
    button("Try again", () => catchUp(id)),
  );
}

/** @param {OpenGame} open */
function unshownView(open) {
  const { saved, trouble, isEngineGone } = open;
  const rescue = saved && button("Export", () => exportGame(saved));
  if (isEngineGone) return message("This game has to wait", engineBanner(open), rescue);
  if (!trouble) return box("page", working("Opening the game…"));
  if (!saved || !trouble.isOfText) return message("This game cannot be opened", para(trouble.text));
  const mend = () =>
    openTextEditor("Mend the log", saved.log, (text) => replaceText(saved, text), trouble.text);
  return message(
    "This game cannot be read",
    complaint(trouble.text),
    mainButton("Edit as text", mend),
    rescue,
  );
}

/** @param {Game} game @param {string} tab */
function endingView({ id, table }, tab) {
  if (!isOver(table)) return null;
  const ending = table.me && table.course.winner === table.me ? `You won, ${table.me}!` : endingOf(table);
  return box(
    "ending row",
    box("grow", h("p", { class: "eyebrow" }, "The game is over"), h("h2", {}, ending)),
    tab !== "review" && button("See the review", () => goToGame(id, "review")),
  );
}

/** @param {string} [named] the tab in the address */
export function gameScreen(named = "notepad") {
  const { open, hasTwoPanes, notepadRems } = state;
  if (!open) return null;
  if (open.saved?.deleted) {
    return message(
      "This game has been deleted",
      mainButton("Bring it back", () => restoreGame(open.id)),
    );
  }
  const game = currentGame();
  if (!game) return unshownView(open);
  if (game.saved.practice) return practiceScreen(game, game.saved.practice, named);
  if (game.saved.puzzle) return puzzleScreen(game, game.saved.puzzle, named);
  const besideNotepad = isOver(game.table) ? "review" : "advice";
  const tab = Object.hasOwn(TABS, named) ? named : hasTwoPanes ? besideNotepad : "notepad";
  const top = [engineBanner(open), endingView(game, tab)];
  return gameFrame(
    game,
    (hasTwoPanes || tab === "notepad") &&
      pane("notepad", !hasTwoPanes && top, notepadScreen(game, notepadRems)),
    tab !== "notepad" && pane(tab, top, TABS[tab](game)),
    dockView(game, tab),
  );
}
