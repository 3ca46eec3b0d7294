// Where the owner's pawn is. The log says, unless the user has put it somewhere else since its last move.

import { updateGame } from "../game/open-game.js";
import { seatOf } from "../game/table.js";
import { recall, remember } from "../storage/preferences.js";

/** @import {Game} from "../game/open-game.js" */

/** Null where the board is not in use, or the user only watches. @param {Game} game */
export const ownPawn = ({ table }) => (table.board && seatOf(table, table.me)?.pawn) ?? null;

/** This changes whenever the log moves the pawn. @param {Game} game */
function lastMove(game) {
  const { history, me } = game.table;
  const ownTurns = history.filter(({ turn, entry }) => turn && "player" in entry && entry.player === me);
  return JSON.stringify([game.id, ownTurns.length, ownPawn(game)]);
}

/** The room or square that the user gave, while it holds. @param {Game} game @returns {string | null} */
export function correctedSpot(game) {
  const correction = recall("pawn");
  return correction?.after === lastMove(game) ? correction.spot : null;
}

/** Null if nobody knows. @param {Game} game */
export const ownSpot = (game) => correctedSpot(game) ?? ownPawn(game)?.at ?? null;

/** By player. A rival has one only in a room, since nobody notes their walks. @param {Game} game */
export function spotsOf(game) {
  const { players, me, rooms } = game.table;
  const spotOf = (/** @type {Api.Seat} */ { name, pawn }) =>
    name === me ? ownSpot(game) : rooms.find((room) => room === pawn?.at);
  return Object.fromEntries(players.map((seat) => [seat.name, spotOf(seat)]));
}

/** @param {Game} game @param {string | null} spot null to go by the log again */
export function correctSpot(game, spot) {
  remember("pawn", { after: lastMove(game), spot });
  updateGame(game.id, { rooms: [], roll: null });
}
