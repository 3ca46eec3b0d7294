// Sleuth's notepad: one sheet of gems, seen for one holder at a time.

import { gemArt, spoken, traitsOf } from "../cards/gems.js";
import { ENVELOPE, FACE_UP } from "../cards/looks.js";
import { gemTable } from "../cards/pickers.js";
import { updateGame } from "../game/open-game.js";
import { namesOf } from "../game/table.js";
import { h, memo } from "../shared/render.js";
import { box, chip, group } from "../shared/widgets.js";
import { capitalised, shortNames } from "../shared/words.js";
import { cellOf, gridProps } from "./cell.js";

/** @import {Game} from "../game/open-game.js" */

const MOST_LETTERS = 5;

/** @param {Game} game @param {import("./cell.js").Pad} pad */
export function gemGrid(game, pad) {
  const { table } = game;
  const holders = [ENVELOPE, ...table.holders.filter((holder) => holder !== FACE_UP && holder !== ENVELOPE)];
  const shown = holders.find((holder) => holder === game.holder) ?? ENVELOPE;
  const players = namesOf(table);
  const labels = shortNames(players, MOST_LETTERS);

  /** Where a gem is known to be, which says more than a cross. @param {string} card */
  const whereabouts = (card) => {
    if (table.face_up.includes(card)) return "face up";
    return labels[players.findIndex((name) => name !== shown && pad.markAt(card, name) === true)];
  };

  /** @param {string} card @param {number} place */
  const cell = (card, place) => {
    const { text, props } = cellOf(pad, card, shown, place === 0);
    const elsewhere = whereabouts(card);
    return h(
      "td",
      elsewhere ? { ...props, "aria-label": `${props["aria-label"]}; ${elsewhere}` } : props,
      memo("gem", [card], () => gemArt(traitsOf(card))),
      elsewhere
        ? h("small", {}, elsewhere)
        : h("span", {}, typeof pad.markAt(card, shown) === "number" ? `${text}%` : text),
    );
  };

  /** @param {string} holder */
  const holderChip = (holder) =>
    chip(players.includes(holder) ? holder : capitalised(holder), holder === shown, () =>
      updateGame(game.id, { holder }),
    );

  return box(
    "stack",
    group("chip-row", "Whose gems", holders.map(holderChip)),
    gemTable(cell, {
      class: "gem-table gem-pad",
      "aria-label": `Gems: ${spoken(shown)}`,
      ...gridProps(pad.tap),
    }),
  );
}
