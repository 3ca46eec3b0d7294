// What can be done with a saved game as a whole.

import { catchUp } from "../game/changes.js";
import { exportGame, openSharing } from "../history/sharing.js";
import { practiseAgain } from "../practice/dealing.js";
import { sharePuzzle } from "../puzzles/opening.js";
import { playAgain } from "../setup/draft.js";
import { closeSheets, openForm, openSheet } from "../shared/navigation.js";
import { notify } from "../shared/notices.js";
import { state } from "../shared/store.js";
import { button, field, form, rowButton, submitButton } from "../shared/widgets.js";
import { amend, games } from "../storage/library.js";

/** @import {Table} from "../engine/send.js" @import {SavedGame} from "../storage/formats.js" */

const MOST_LETTERS_IN_NAME = 60;

/** @param {string} id @param {Partial<SavedGame>} changes */
async function amendGame(id, changes) {
  await amend(games, id, changes);
  if (state.open?.id === id) await catchUp(id);
}

/** @param {string} id */
export const restoreGame = (id) => amendGame(id, { deleted: null });

/** @param {SavedGame} saved */
export function openNaming({ id, name }) {
  openForm(name, (typed, set) => {
    const submit = () => amendGame(id, { name: typed.trim() }).then(closeSheets);
    const props = { autofocus: true, maxlength: MOST_LETTERS_IN_NAME, placeholder: "Boxing Day at Gran's" };
    return {
      title: "Name this game",
      body: form(submit, field("Name", typed, set, props), submitButton("Save")),
    };
  });
}

/** @param {SavedGame} saved @param {string} title */
async function deleteGame({ id }, title) {
  await amendGame(id, { deleted: Date.now() });
  closeSheets();
  notify("moment", `${title} is deleted.`, { label: "Undo", act: () => restoreGame(id) });
}

/** @param {SavedGame} saved @param {Table | undefined} table if it can be read @param {string} title */
export function openGameSheet(saved, table, title) {
  const { practice, puzzle } = saved;
  /** @param {Table} read */
  const again = (read) => (practice ? practiseAgain(read, practice) : playAgain(read));
  openSheet(() => ({
    title,
    body: [
      table && !puzzle && rowButton("Play again", "The same players and the same deck", () => again(table)),
      rowButton("Name this game", null, () => openNaming(saved)),
      table && rowButton("Share", null, () => (puzzle ? sharePuzzle(saved) : openSharing(saved.log, table))),
      rowButton("Export", null, () => exportGame(saved)),
      button("Delete", () => deleteGame(saved, title), { class: "danger" }),
    ],
  }));
}
