// The turns so far, each to edit or delete, and the game as a file or a link.

import { aside, box, button, el } from "./dom.js";
import { openEntry } from "./entry.js";
import { lineOf, replacing } from "./log-text.js";
import { closeSheet, editText } from "./overlay.js";
import { readTable } from "./send.js";
import { download, share } from "./share.js";

/** @param {import("./types.js").Case} game @param {string} id */
export function historyPanel(game, id) {
  const { log, table, solution, change } = game;
  /** Typed text is checked before it is saved. @param {(log: string) => string} edit */
  const checked = (edit) => readTable(edit(log)).then(() => change(edit));
  const suspects = "suspects" in solution ? solution.suspects : [];
  const turns = table.events.toReversed().map(({ line, turn, text, opens_turn: opensTurn }, index, later) => {
    const actor = table.players.map((player) => player.name).filter((name) => text.startsWith(`${name} `)).sort().at(-1);
    // The cards that came with an answer go with it.
    const next = later[index - 1];
    const hasCards = text.startsWith(`${actor} asks `) && next?.line === line + 1 && next.text.includes(` shows ${actor}: `);
    /** @param {string[]} lines */
    const put = (lines) => replacing(log, line, hasCards ? next.line : line, lines);
    const again = button("Tap it in again", () => openEntry(game, { actor, put }));
    const remove = () => {
      closeSheet();
      return change(put([]));
    };
    const edit = () => editText(`Line ${line}`, lineOf(log, line), (typed) => checked(replacing(log, line, line, [typed])), { above: box("choices pairs", again, button("Delete", remove)) });
    return el(
      "li",
      { className: "turn row" },
      el("small", {}, opensTurn ? String(turn) : ""),
      el("p", { className: "typed grow" }, suspects.includes(line) && el("b", { className: "error" }, "In doubt: "), text),
      button("Edit", edit, { ariaLabel: `Edit line ${line}` }),
    );
  });
  const editAll = () => editText("The whole log", log, (typed) => checked(replacing(log, 1, Number.MAX_SAFE_INTEGER, [typed])));
  return box(
    "stack",
    el("h2", {}, "History"),
    box("choices pairs", button("Edit the set-up", () => location.assign(`#setup/${id}`)), button("Edit as text", editAll), button("Share", () => share(game)), button("Export", () => download(log))),
    turns.length > 0 ? el("ol", { className: "plain" }, turns) : aside("No turns yet."),
  );
}
