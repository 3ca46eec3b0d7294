// A game as a link or a file.

import { query } from "../engine/queries.js";
import { openForm, openSheet } from "../shared/navigation.js";
import { h } from "../shared/render.js";
import { aside, complaint, mainButton, para, rowButton } from "../shared/widgets.js";
import { backupOf } from "../storage/backup.js";
import { download } from "../storage/files.js";
import { linkTo } from "../storage/links.js";

/** @import {Table} from "../engine/send.js" @import {SavedGame} from "../storage/formats.js" */

/** @param {Parameters<typeof linkTo>[0]} kind @param {string} text @param {string} remark */
export function showLink(kind, text, remark) {
  openForm("Copy the link", (label, set) => {
    const { value: link = "", error } = query(["link", text], () => linkTo(kind, text));
    const copy = async () => {
      try {
        await navigator.clipboard.writeText(link);
        set("Copied");
      } catch {
        set("Tap the link, and copy it from there");
      }
    };
    /** @param {{target: HTMLInputElement}} event */
    const onfocus = (event) => event.target.select();
    return {
      title: "Your link",
      body: [
        aside(`${remark} Nothing is uploaded.`),
        complaint(error) ||
          (link && [
            h("input", { value: link, readonly: true, "aria-label": "Link", onfocus }),
            mainButton(label, copy),
          ]),
      ],
    };
  });
}

/** @param {string} log */
const openLink = (log) => showLink("shared", log, "The whole game is in the link itself.");

/** Only the engine can tell what is private in a log, so the choice is always offered.
 * @param {string} log @param {Table} table
 */
export function openSharing(log, table) {
  openSheet(() => ({
    title: "This game may hold secrets",
    body: [
      para(
        "Anyone with the full link can see your hand, every card that was shown in private, and any notes.",
      ),
      rowButton("Share only what everyone saw", "Safe while the game goes on", () =>
        openLink(table.public_log),
      ),
      rowButton("Share everything", "For afterwards, or for your other device", () => openLink(log)),
    ],
  }));
}

/** Only the engine writes a log, so turns that wait for it go into a backup of this one game. @param {SavedGame} saved */
export function exportGame(saved) {
  if (saved.waiting.length === 0) download(saved.log, "whodunit", "txt");
  else download(backupOf([{ ...saved, undo: [], redo: [] }], []), "whodunit", "json");
}
