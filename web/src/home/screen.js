// The first screen: start a game, or go back to one.

import { PICTURES, SUSPECT_COLOURS } from "../cards/art.js";
import { pawn } from "../cards/looks.js";
import { mayClearStorage } from "../shared/device.js";
import { drawing, icon } from "../shared/icons.js";
import { goThrough } from "../shared/navigation.js";
import { notify, reportFailure } from "../shared/notices.js";
import { h } from "../shared/render.js";
import { state } from "../shared/store.js";
import { aside, box, button, mainButton, para } from "../shared/widgets.js";
import { backupOf } from "../storage/backup.js";
import { download } from "../storage/files.js";
import { hasSecrets } from "../storage/formats.js";
import { decks, games } from "../storage/library.js";
import { gamesList } from "./games-list.js";
import { importFile, openExample } from "./importing.js";

/** @param {boolean} isFirstVisit */
function hero(isFirstVisit) {
  const faces = [
    pawn(SUSPECT_COLOURS.get("Plum") ?? ""),
    ...["Candlestick", "Library"].map((card) => drawing(PICTURES.get(card) ?? "", "art")),
  ];
  return box(
    isFirstVisit ? "hero" : "hero compact",
    h(
      "div",
      { class: "case-file", "aria-hidden": true },
      faces.map((face) => box("clue-card", face)),
      box("flap", box("seal", "?")),
    ),
    box(
      "stack",
      h("h2", {}, "Tap in what happens.", h("br"), "Know who did it."),
      isFirstVisit &&
        para(
          "The detective's notepad that misses nothing, for Clue, Black Vienna, Sleuth and your own decks.",
        ),
      mainButton("New game", () => goThrough("new")),
      isFirstVisit && button("See an example", openExample),
    ),
  );
}

async function backUp() {
  const all = await games.all();
  download(backupOf(all, await decks.all()), "whodunit-backup", "json");
  const leftOut = all.some((game) => hasSecrets(game) && !game.deleted)
    ? " A game against bots is left out until it is over."
    : "";
  notify(
    "moment",
    `The backup is among your downloads. “Import or restore” reads it, here or on another device.${leftOut}`,
  );
}

/** @param {{target: HTMLInputElement}} event */
async function importChosen({ target }) {
  const file = target.files?.[0];
  // Choosing the same file again has to count as a change.
  target.value = "";
  if (file) await importFile(file).catch(reportFailure);
}

/** @param {boolean} hasAny */
function keeping(hasAny) {
  const choose = () => document.getElementById("import")?.click();
  return box(
    "stack tight keeping",
    hasAny && mayClearStorage()
      ? h(
          "p",
          { class: "panel" },
          "Safari deletes a site's saved games after seven days without a visit, unless the site is installed. ",
          "To keep yours, make a backup, choose Share and then Add to Home Screen, and restore the backup there.",
        )
      : aside("Games stay in this browser, and nothing is sent anywhere."),
    box("pair quiet", hasAny && button("Back up everything", backUp), button("Import or restore", choose)),
    h("input", {
      id: "import",
      type: "file",
      accept: ".txt,.json,text/plain,application/json",
      hidden: true,
      onchange: importChosen,
    }),
  );
}

function practising() {
  /** @param {"table" | "puzzle"} art @param {string} label @param {string} about @param {string} path */
  const way = (art, label, about, path) =>
    button(
      [icon(art), h("span", { class: "grow" }, h("b", {}, label), h("small", {}, about))],
      () => goThrough(path),
      {
        class: "game-tile",
      },
    );
  return box(
    "game-tiles practising",
    way("table", "Play against bots", "From beginner to expert, with or without help", "bots"),
    way("puzzle", "Puzzles", "One a day, and as many more as you like", "puzzles"),
  );
}

export function homeScreen() {
  if (!state.games) return null;
  const isFirstVisit = state.games.every((game) => game.deleted);
  return box(
    "scroller",
    hero(isFirstVisit),
    box(
      "page stack",
      practising(),
      gamesList(state.games),
      keeping(state.games.length + state.decks.length > 0),
    ),
  );
}
