// Switching the board on and off, by saying who has which pawn.

import { cardArt } from "../cards/looks.js";
import { editGame } from "../game/changes.js";
import { save } from "../game/saving.js";
import { openForm } from "../shared/navigation.js";
import { h } from "../shared/render.js";
import { aside, button, chip, group, mainButton, rowButton } from "../shared/widgets.js";

/** @import {Game} from "../game/open-game.js" */

/** By seat; empty where the board is not in use. @param {Game} game */
const pawnsOf = ({ table }) => table.players.flatMap((seat) => seat.pawn?.suspect ?? []);

/** @param {Game} game @param {string[]} pawns */
function setPawns(game, pawns) {
  const what = pawns.length > 0 ? "The pawns are on the board" : "The board is put away";
  return save(() => editGame(game, [{ do: "set_pawns", pawns }], { what }));
}

/** @param {Game} game @param {string[]} suspects */
function openPawns(game, suspects) {
  const { table } = game;
  const present = pawnsOf(game);
  openForm(
    table.players.map((_, seat) => present.at(seat) ?? ""),
    (chosen, set) => {
      /** Whoever had the pawn is left without. @param {number} seat @param {string} suspect */
      const give = (seat, suspect) =>
        set(chosen.map((own) => (own === suspect ? "" : own)).with(seat, suspect));
      /** @param {Api.Seat} player @param {number} seat */
      const playerView = ({ name }, seat) => [
        h("h3", {}, name, name === table.me && h("small", {}, " you")),
        group(
          "chip-row",
          `${name}'s pawn`,
          suspects.map((suspect) =>
            chip([cardArt(table, suspect), suspect], chosen[seat] === suspect, () => give(seat, suspect)),
          ),
        ),
      ];
      return {
        title: "Who has which pawn?",
        height: "tall",
        body: [
          aside("The advice then says where to go. You tap your roll, and never anyone else's walk."),
          table.players.map(playerView),
        ],
        footer: group(
          "pair",
          "The board",
          present.length > 0 && button("Play without it", () => setPawns(game, [])),
          mainButton("Use the board", () => setPawns(game, chosen), { disabled: chosen.includes("") }),
        ),
      };
    },
  );
}

/** Nothing, in a game that has no board for so many. @param {Game} game */
export function boardRow(game) {
  const { board, players } = game.table;
  if (!board || board.pawns.length < players.length) return null;
  const pawns = pawnsOf(game);
  const open = () => openPawns(game, board.pawns);
  if (pawns.length === 0) return rowButton("Use the board", "For advice on where to move", open);
  return rowButton("Board and pawns", pawns.join(", "), open);
}
