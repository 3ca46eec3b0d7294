// The turns so far, the latest first, and the ways to mend and to pass on a game.

import { openEntry } from "../entry/sheet.js";
import { replaceText } from "../game/changes.js";
import { isOver } from "../game/table.js";
import { icon } from "../shared/icons.js";
import { goToGame } from "../shared/navigation.js";
import { h } from "../shared/render.js";
import { aside, box, button } from "../shared/widgets.js";
import { capitalised } from "../shared/words.js";
import { itemButton } from "./item-sheet.js";
import { exportGame, openSharing } from "./sharing.js";
import { openTextEditor } from "./text-editor.js";

/** @import {Game} from "../game/open-game.js" */

/** @param {Game} game @param {Api.HistoryItem} item */
function remarksOn({ table, solution }, { lines }) {
  const suspects = solution && "suspects" in solution ? solution.suspects : [];
  const notes = table.notes?.filter(({ line }) => line && lines.includes(line)) ?? [];
  const isInDoubt = suspects.some((line) => lines.includes(line));
  const remarks = [...(isInDoubt ? ["this one is in doubt"] : []), ...notes.map((note) => note.message)];
  return remarks.map((remark) => h("small", { class: "doubt" }, `${capitalised(remark)}.`));
}

/** @param {Game} game */
export function historyScreen(game) {
  const { saved, table } = game;
  const waiting = saved.waiting.map(({ words }) =>
    h(
      "li",
      { class: "turn waiting" },
      h("span", { class: "grow" }, words, h("small", {}, "Kept, and waiting to be worked out.")),
    ),
  );
  const items = table.history.map((item) => h("li", {}, itemButton(game, item, remarksOn(game, item))));
  const rows = [...items, ...waiting].reverse();
  const editText = () => openTextEditor("The log as text", saved.log, (text) => replaceText(saved, text));
  return box(
    "stack",
    h("h2", {}, "History"),
    box(
      "pair",
      button([icon("players"), "Players and cards"], () => goToGame(game.id, "players")),
      button([icon("share"), "Share"], () => openSharing(game.log, table)),
    ),
    aside(
      rows.length > 0
        ? "Tap a turn to change, move or delete it."
        : "No turns yet. Each one will be here, to look over or mend.",
    ),
    isOver(table) && button("Add a turn at the end", () => openEntry(game)),
    rows.length > 0 && h("ol", { class: "turns panel", "aria-label": "Turns" }, rows),
    box(
      "pair quiet",
      button("Export", () => exportGame(saved)),
      button("Edit as text", editText),
    ),
  );
}
