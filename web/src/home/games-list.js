// The saved games, the latest first, and those that were deleted.

import { emblem } from "../cards/emblem.js";
import { ask } from "../engine/queries.js";
import { endingOf, isOver, namesOf, titleOf } from "../game/table.js";
import { resultOf } from "../practice/result.js";
import { levelName, puzzleStanding } from "../puzzles/levels.js";
import { goToPuzzle } from "../puzzles/opening.js";
import { closeSheets, goToGame, openSheet } from "../shared/navigation.js";
import { notify } from "../shared/notices.js";
import { h } from "../shared/render.js";
import { state } from "../shared/store.js";
import { aside, button, iconButton, rowButton } from "../shared/widgets.js";
import { counted, dateAndTime } from "../shared/words.js";
import { isFromLaterRelease } from "../storage/formats.js";
import { DAYS_KEPT_DELETED, amend, decks } from "../storage/library.js";
import { openGameSheet, restoreGame } from "./game-sheet.js";

/** @import {Table} from "../engine/send.js" @import {SavedGame} from "../storage/formats.js" */

/** Holds the place of what is still being read, so that the rows do not move. */
const NO_BREAK_SPACE = "\u00a0";

/** @param {SavedGame} saved @param {Table} table */
function standing({ practice, puzzle }, table) {
  const turns = counted(table.course.turns, "turn");
  if (puzzle) return puzzleStanding(puzzle);
  if (practice?.isOver) return `${resultOf(table)} after ${turns}`;
  if (isOver(table)) return `${endingOf(table)} after ${turns}`;
  return table.course.turns === 0 ? "No turns yet" : `${turns} so far`;
}

/** @param {SavedGame} saved @param {Table} table */
function company({ practice, puzzle }, table) {
  if (puzzle) return `${levelName(puzzle.level)} puzzle${puzzle.day ? " of the day" : ""}`;
  return practice
    ? `Against ${counted(table.players.length - 1, `${practice.bots} bot`)}`
    : namesOf(table).join(", ");
}

/** All but the name and the time are read from the game itself, so they are never out of date. @param {SavedGame} saved */
function describe(saved) {
  const { value: table, error } = ask("table", { log: saved.log });
  const game = table ? titleOf(table) : error ? "A game that cannot be read" : "…";
  const details = [
    table && `${saved.name ? `${game}: ` : ""}${company(saved, table)}`,
    dateAndTime(saved.began),
    table && standing(saved, table),
  ];
  return {
    table,
    title: saved.name || game,
    details: details.map((detail) => h("small", {}, detail ?? NO_BREAK_SPACE)),
  };
}

/** @param {SavedGame} saved */
export function gameRow(saved) {
  if (isFromLaterRelease(saved))
    return h("li", { class: "panel" }, "A game that a newer whodunit saved. Update the page to open it.");
  const { table, title, details } = describe(saved);
  const face = [table && emblem(table), h("span", { class: "grow" }, h("b", {}, title), details)];
  return h(
    "li",
    { key: saved.id, class: "saved-game" },
    button(face, () => (saved.puzzle ? goToPuzzle : goToGame)(saved.id), { class: "game-tile" }),
    iconButton("more", `More for ${title}`, () => openGameSheet(saved, table, title)),
  );
}

/** @param {string} title @param {Promise<void>} restoring */
async function bringBack(title, restoring) {
  await restoring;
  closeSheets();
  notify("moment", `${title} is back.`);
}

/** @returns {import("../shared/sheet.js").Sheet} */
function deletedSheet() {
  /** @param {SavedGame} saved */
  const deletedGame = (saved) => {
    const { title, details } = describe(saved);
    return rowButton([`Bring back ${title}`, details], null, () => bringBack(title, restoreGame(saved.id)), {
      key: saved.id,
    });
  };
  const deletedDecks = state.decks.filter((deck) => deck.deleted);
  return {
    title: "Recently deleted",
    body: [
      aside(`What you delete stays here for ${DAYS_KEPT_DELETED} days.`),
      state.games?.filter((game) => game.deleted).map(deletedGame),
      deletedDecks.map(({ id, form }) =>
        rowButton(`Bring back ${form.title}`, "A deck", () =>
          bringBack(form.title, amend(decks, id, { deleted: null })),
        ),
      ),
    ],
  };
}

/** @param {SavedGame[]} games */
export function gamesList(games) {
  const kept = games.filter((game) => !game.deleted && !game.puzzle);
  const hasDeleted = [...games, ...state.decks].some(({ deleted }) => deleted);
  return [
    kept.length > 0 && [
      h("h2", {}, "Your games"),
      h("ul", { class: "stack tight", "aria-label": "Your games" }, kept.map(gameRow)),
    ],
    hasDeleted && rowButton("Recently deleted", null, () => openSheet(deletedSheet)),
  ];
}
