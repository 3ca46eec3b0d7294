// The players, their seats and their cards, in a game under way.

import { boardRow } from "../board/pawns-sheet.js";
import { cardRow } from "../cards/looks.js";
import { openNaming } from "../home/game-sheet.js";
import { playAgain } from "../setup/draft.js";
import { h } from "../shared/render.js";
import { aside, box, button, iconButton, rowButton } from "../shared/widgets.js";
import { counted } from "../shared/words.js";
import { openHand } from "./hand.js";
import { openOwner, openRenaming, swapSeats } from "./names.js";
import { openResizing } from "./resizing.js";

/** @import {Game} from "../game/open-game.js" */

/** @param {Game} game @param {Api.Seat} seat @param {number} place */
function seatView(game, { name, size, size_unknown, hand }, place) {
  const { players, me } = game.table;
  const cards =
    size_unknown && !hand ? `${size - 1} or ${counted(size, "card")}` : counted(hand?.length ?? size, "card");
  /** @param {"up" | "down"} way @param {Api.Seat | undefined} neighbour */
  const mover = (way, neighbour) =>
    iconButton(way, `Move ${name} ${way}`, () => neighbour && swapSeats(game, name, neighbour.name), {
      disabled: !neighbour,
    });
  return h(
    "li",
    { key: name, class: "panel stack tight" },
    box(
      "row",
      h("h3", { class: "grow" }, name, h("small", {}, `${name === me ? "You, " : ""}${cards}`)),
      mover("up", players[place - 1]),
      mover("down", players[place + 1]),
    ),
    hand && cardRow(game.table, hand),
    box(
      "pair quiet",
      button("Rename", () => openRenaming(game, name), { "aria-label": `Rename ${name}` }),
      button("Cards", () => openHand(game, name), { "aria-label": `Cards of ${name}` }),
    ),
  );
}

/** @param {Game} game */
export function seatingScreen(game) {
  const { table, saved } = game;
  const undealt = [
    table.face_up.length > 0 && `${table.face_up.length} face up`,
    table.face_down > 0 && `${table.face_down} face down`,
  ];
  const deal = [table.players.map((seat) => (seat.size_unknown ? "?" : seat.size)).join(", "), ...undealt]
    .filter(Boolean)
    .join("; ");
  return box(
    "stack",
    h("h2", {}, "Players and cards"),
    aside("In the order of play. Turns and cards stay with a player who moves."),
    h(
      "ol",
      { class: "stack tight" },
      table.players.map((seat, place) => seatView(game, seat, place)),
    ),
    rowButton("Hand sizes and spare cards", deal, () => openResizing(game)),
    boardRow(game),
    rowButton("Which one are you?", table.me ?? "Only watching", () => openOwner(game)),
    rowButton("Name this game", saved.name, () => openNaming(saved)),
    rowButton("Start again", "A new deal, with these or other players", () => playAgain(table)),
  );
}
