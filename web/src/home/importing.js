// Games that come from elsewhere: a file, a backup, a link or the example.

import { Refused, answer, problemsOf } from "../engine/send.js";
import { openTextEditor } from "../history/text-editor.js";
import { goToGame } from "../shared/navigation.js";
import { notify } from "../shared/notices.js";
import { capitalised, counted } from "../shared/words.js";
import { isBackup, restore } from "../storage/backup.js";
import { decodedText } from "../storage/files.js";
import { createGame, games } from "../storage/library.js";
import { textInLink } from "../storage/links.js";

const MOST_BACKUP_MEGABYTES = 100;
const MOST_NOTES = 3;

/** A log must read without errors. What was assumed in it is said once, here.
 * @param {string} log @param {string} [id] of a saved game that is just the same
 */
async function openLog(log, id) {
  const { notes = [] } = await answer("table", { log });
  const opened = id ?? (await createGame(log));
  goToGame(opened);
  const ofSetup = notes.filter((note) => note.turn === undefined && note.code !== "own_hand_missing");
  if (ofSetup.length === 0) return;
  const text = ofSetup.slice(0, MOST_NOTES).map(({ line, message }) => `Line ${line}: ${message}.`);
  notify("moment", capitalised(text.join(" ")), { label: "Check", act: () => goToGame(opened, "players") });
}

/** Opening the same link twice makes one game. @param {string} log */
async function openOnce(log) {
  const twin = (await games.all()).find((game) => game.log === log && !game.deleted && !game.puzzle);
  await openLog(log, twin?.id);
}

/** @param {string} payload */
export const openLink = async (payload) => openOnce(await textInLink(payload));

export const openExample = async () => openOnce(await (await fetch("example.txt")).text());

/** @param {string} text */
async function restoreBackup(text) {
  const restored = await restore(text);
  const what = `${counted(restored.games, "game")} and ${counted(restored.decks, "deck")}`;
  notify(
    "moment",
    restored.games + restored.decks > 0 ? `Restored ${what}.` : "Everything in that backup is here already.",
  );
}

/** @param {File} file a log or a backup */
export async function importFile(file) {
  if (file.size > MOST_BACKUP_MEGABYTES * 2 ** 20)
    throw new Error(`The file is past the limit of ${MOST_BACKUP_MEGABYTES} MB.`);
  // A backup can be larger than anything that the engine decodes.
  const plain = await file.text();
  const text = isBackup(plain) ? plain : await decodedText(file);
  if (isBackup(text)) return restoreBackup(text);
  try {
    await openLog(text);
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    openTextEditor("Mend the log", text, openLog, problemsOf(error));
  }
}
