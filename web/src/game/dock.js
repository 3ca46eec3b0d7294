// What is always under the thumb: the last change in words, Undo, the next turn, and the tabs.

import { ownPawn } from "../board/pawn.js";
import { usualActor } from "../entry/draft.js";
import { kindsOf } from "../entry/kinds.js";
import { openEntry } from "../entry/sheet.js";
import { playAgain } from "../setup/draft.js";
import { goToGame } from "../shared/navigation.js";
import { h } from "../shared/render.js";
import { box, mainButton } from "../shared/widgets.js";
import { capitalised } from "../shared/words.js";
import { travel } from "./changes.js";
import { dockButton, dockWords, tabsView } from "./layout.js";
import { save } from "./saving.js";
import { isOver, ownHand } from "./table.js";

/** @import {Game} from "./open-game.js" */

const TABS = /** @type {const} */ (["notepad", "advice", "history", "review"]).map((name) => ({
  name,
  label: capitalised(name),
}));

/** What Undo would take back, or else the last turn. @param {Game} game @returns {[string, string]} */
function lastChange({ saved, table }) {
  const waiting = saved.waiting.at(-1);
  if (waiting) return ["Kept", waiting.words];
  const { what = "", item: place } = saved.undo.at(-1) ?? {};
  if (what && place === undefined) return ["", what.endsWith(".") ? what : `${what}.`];
  const item = table.history.at(place ?? -1);
  if (!item) return ["", "The cards are dealt. Tap in each turn as it happens."];
  return [capitalised(`${what} ${item.when}`.trim()), item.text];
}

/** @param {Game} game @param {string} tab */
function mainAction(game, tab) {
  const { table } = game;
  if (isOver(table) && tab === "review") return mainButton("Play again", () => playAgain(table));
  if (isOver(table)) return mainButton("Review the game", () => goToGame(game.id, "review"));
  const kind =
    table.course.phase === "must_accuse" || table.course.phase === "last_chance"
      ? "accusation"
      : kindsOf(table)[0];
  const next = usualActor(game, kind);
  if (next === table.me && kind === "suggestion" && tab !== "advice" && ownPawn(game) && ownHand(table)) {
    return mainButton([h("span", {}, "Move"), h("small", {}, "Your turn")], () =>
      goToGame(game.id, "advice"),
    );
  }
  const whose = next === table.me ? "Your turn" : `${next}'s turn`;
  return mainButton([h("span", {}, "Add a turn"), next && h("small", {}, whose)], () =>
    openEntry(game, { kind }),
  );
}

/** @param {Game} game @param {string} tab */
export function dockView(game, tab) {
  const { saved } = game;
  const [label, words] = lastChange(game);
  /** @param {"undo" | "redo"} way @param {boolean} isPossible */
  const traveller = (way, isPossible) =>
    dockButton(way, capitalised(way), () => save(() => travel(saved, way)), { disabled: !isPossible });
  return box(
    "dock",
    dockWords(label, words),
    box(
      "actions",
      traveller("undo", saved.undo.length + saved.waiting.length > 0),
      mainAction(game, tab),
      traveller("redo", saved.redo.length > 0 && saved.waiting.length === 0),
    ),
    tabsView(game, TABS, tab === "players" ? "history" : tab),
  );
}
