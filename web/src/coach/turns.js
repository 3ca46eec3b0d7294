// What lies in front of a player who does the thinking: the cards in sight, and the turns with every pass told.

import { cardRow, pawn, suspectColour } from "../cards/looks.js";
import { dockWords } from "../game/layout.js";
import { updateGame } from "../game/open-game.js";
import { ownHand } from "../game/table.js";
import { itemView } from "../history/item.js";
import { h } from "../shared/render.js";
import { box, iconButton } from "../shared/widgets.js";
import { capitalised, counted } from "../shared/words.js";

/** @import {Table} from "../engine/send.js" @import {Game} from "../game/open-game.js" */

/** The questions on offer are in sight, so their drawing is not told. @param {Table} table */
export const toldOf = (table) => table.history.filter(({ entry }) => entry.kind !== "draw");

/** @param {Api.HistoryItem[]} items */
export const turnsView = (items) =>
  h(
    "ol",
    { class: "turns panel", "aria-label": "Turns" },
    items.map((item) =>
      h("li", { key: item.lines[0], class: "turn" }, itemView({ ...item, text: item.in_full })),
    ),
  );

/** @param {Table} table @param {string} title @param {string[]} cards */
export const cardsView = (table, title, cards) =>
  cards.length > 0 && box("stack tight", h("h3", { class: "eyebrow" }, title), cardRow(table, cards));

/** The players in the order of play, and the cards in sight. @param {Table} table @param {string | null} [next] */
export function seatsView(table, next) {
  /** @param {Api.Seat} seat */
  const seatView = ({ name, size, pawn: own }) => {
    const remarks = [
      counted(size, "card"),
      name === table.me && (own ? `you, ${own.suspect}` : "you"),
      table.course.accused.includes(name) && "guessed wrong",
    ];
    return h(
      "li",
      { "aria-current": name === next ? "true" : null },
      own && pawn(suspectColour(table, own.suspect)),
      h("b", {}, name),
      remarks.map((remark) => remark && h("small", {}, remark)),
    );
  };
  return [
    h("ol", { class: "seats-in-play", "aria-label": "Players" }, table.players.map(seatView)),
    cardsView(table, "Your cards", ownHand(table) ?? []),
    cardsView(table, "Face up", table.face_up),
  ];
}

/**
 * One turn at a time, for the dock, so that it can be read while the notepad is marked.
 * @param {Game} game @param {"first" | "last"} usual @param {string} opening what to say before any turn
 */
export function turnStepper({ id, table, told }, usual, opening) {
  const items = toldOf(table);
  if (items.length === 0) return dockWords("", opening);
  const place = told ?? (usual === "first" ? 0 : items.length - 1);
  /** @param {"back" | "next"} way @param {string} label @param {number} to */
  const step = (way, label, to) =>
    iconButton(way, label, () => updateGame(id, { told: to }), {
      disabled: !items[to],
      "data-repeats": true,
    });
  return box(
    "stepper",
    step("back", "The turn before", place - 1),
    dockWords(capitalised(items[place].when), items[place].in_full),
    step("next", "The turn after", place + 1),
  );
}
