// The first screen: start a game, or go back to one.

import { box, button, el, messageOf } from "./dom.js";
import { closeSheet, editText, notify, openSheet } from "./overlay.js";
import { answer, readTable } from "./send.js";
import { createGame, deleteGame, listGames } from "./store.js";

/** Enough for the engine to see that a file is too large. As base64, it still fits in a request to `serve`. */
const MOST_BYTES_SENT = 2.5 * 2 ** 20;

/**
 * Saves a log as a new game, and goes to it. It must read without errors.
 * @param {string} log
 * @param {boolean} [once] whether a saved game that is just the same will do
 */
export async function openLog(log, once = false) {
  const twin = once ? (await listGames()).find((game) => game.log === log) : undefined;
  const { about, players } = await readTable(log);
  const id = twin?.id ?? (await createGame(`${about.split(",")[0] || "Own deck"}: ${players.map((player) => player.name).join(", ")}`, log));
  // Going back must not land on a finished set-up, or open a link twice.
  location[location.hash ? "replace" : "assign"](`#game/${id}`);
}

/** @param {Blob} bytes @returns {Promise<string>} */
function base64Of(bytes) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    // In some browsers, the data URL of an empty file has no comma.
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(bytes);
  });
}

/** The engine decodes the file, so that the page reads just what the program does. @param {File} file */
async function importLog(file) {
  const base64 = await base64Of(file.slice(0, MOST_BYTES_SENT));
  /** @type {{text: string}} */
  const { text } = await answer({ command: "decode", base64 });
  await openLog(text).catch((error) => editText("Mend the log", text, openLog, { error: messageOf(error) }));
}

/** @param {import("./store.js").Saved} game */
function savedRow({ id, title, changed }) {
  const when = new Date(changed).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const remove = () => deleteGame(id).then(() => row.remove()).then(closeSheet);
  const confirm = () => openSheet("Delete this game?", el("p", {}, title), button("Delete it for good", remove, { className: "primary" }));
  const open = button([title, el("small", {}, when)], () => location.assign(`#game/${id}`), { className: "grow" });
  /** @type {HTMLElement} */
  const row = el("li", { className: "row" }, open, button("Delete", confirm, { ariaLabel: `Delete ${title}` }));
  return row;
}

export async function homeScreen() {
  const games = await listGames();
  const importFile = async () => {
    const [chosen] = file.files ?? [];
    file.value = "";
    await importLog(chosen).catch((error) => notify("page", messageOf(error)));
  };
  const file = el("input", { type: "file", accept: ".txt,text/plain", hidden: true, onchange: importFile });
  return box(
    "page stack",
    box(
      "hero stack",
      el("span", { className: "stamp" }, "Case file"),
      el("h2", {}, "Tap in what happens. Know who did it."),
      el("p", {}, "Every certain card, exact odds for the rest, and the reason why. For Clue, Black Vienna, Sleuth and your own decks."),
    ),
    button("New game", () => location.assign("#new"), { className: "primary" }),
    box(
      "choices pairs",
      button("Open an example", async () => openLog(await (await fetch("example.txt")).text(), true)),
      button("Import a log", () => file.click()),
      file,
    ),
    games.length > 0 && [el("h2", {}, "Your games"), el("ul", { className: "saved plain stack" }, games.map(savedRow))],
  );
}
