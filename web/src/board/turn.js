// The owner's move: the roll, where to go with it, and the board.

import { cardPicker } from "../cards/pickers.js";
import { enterWalk } from "../entry/sheet.js";
import { updateGame } from "../game/open-game.js";
import { closeSheets, openSheet } from "../shared/navigation.js";
import { h } from "../shared/render.js";
import { aside, box, button, chip, group, mainButton, para } from "../shared/widgets.js";
import { boardView } from "./drawing.js";
import { spotNear } from "./floor.js";
import { correctSpot, correctedSpot, ownPawn, ownSpot, spotsOf } from "./pawn.js";

/** @import {Game} from "../game/open-game.js" @import {Floor, Point} from "./floor.js" */

const FACES = 6;

/** A tap on the chosen number takes it back. @param {Game} game @param {Api.BoardReport} board */
export function rollView(game, { dice }) {
  if (!ownSpot(game)) return para(h("b", {}, "Where is your pawn? Tap its place on the board."));
  /** @param {number} roll */
  const rollChip = (roll) =>
    chip(roll, game.roll === roll, () =>
      updateGame(game.id, { roll: game.roll === roll ? null : roll, rooms: [] }),
    );
  const rolls = Array.from({ length: dice * (FACES - 1) + 1 }, (_, above) => dice + above);
  return box(
    "stack tight",
    h(
      "h3",
      { class: "eyebrow" },
      game.table.course.next === game.table.me ? "Your roll" : "Your roll, on your turn",
    ),
    group("rolls", "Your roll", rolls.map(rollChip)),
  );
}

/** @param {Game} game @param {Api.AdvisedRoute} route */
export function walkButton(game, { goal, ends_on: square }) {
  // The log cannot follow a walk from a place that it does not have.
  const toward = correctedSpot(game) ? square : goal;
  return mainButton("I walk there", () => enterWalk(game, game.roll, toward ?? null));
}

/** The advice keeps to it, for this roll. @param {Game} game @param {string} room */
const chooseRoom = (game, room) => updateGame(game.id, { rooms: [room] });

/** @param {Game} game @param {Api.AdvisedRoute} route @param {Api.AdvisedMove | null | undefined} move */
export function otherRoomsView(game, { in_reach: inReach }, move) {
  const others = inReach.filter((room) => !(move && "room" in move && move.room === room));
  if (others.length === 0) return null;
  /** @param {string} room */
  const roomButton = (room) =>
    button(room === ownSpot(game) ? `Stay in the ${room}` : room, () => chooseRoom(game, room), {
      class: "chip",
    });
  const label = game.roll === null ? "Or without a roll:" : "Also in reach:";
  return group("chip-row other-rooms", "Other rooms in reach", aside(label), others.map(roomButton));
}

/** @param {Game} game */
function openRoomList(game) {
  /** @param {string} room */
  const pick = (room) => {
    correctSpot(game, room);
    closeSheets();
  };
  openSheet(() => ({
    title: "Where is your pawn?",
    body: cardPicker(game.table, { cards: game.table.rooms, pick }),
  }));
}

/** What a tap on the board does, and the button that goes with it. @param {Game} game */
function helpView(game) {
  /** @param {string} text @param {string} label @param {() => void} action */
  const row = (text, label, action) =>
    box("row quiet", h("p", { class: "aside grow" }, text), button(label, action));
  if (game.roll !== null) {
    return row("To go somewhere else, tap that room.", "Wrong start?", () =>
      updateGame(game.id, { roll: null, rooms: [] }),
    );
  }
  if (correctedSpot(game) && ownPawn(game)?.at) {
    return row("You have moved your pawn by hand.", "Put it back", () => correctSpot(game, null));
  }
  return row("Is your pawn somewhere else? Tap its place.", "Name the room", () => openRoomList(game));
}

/** Before the roll, a tap says where the pawn is. After it, a tap says where it goes.
 * @param {Game} game @param {Api.BoardReport} board @param {Api.AdvisedRoute | null | undefined} route
 */
export function boardPanel(game, board, route) {
  /** @param {Floor} floor @param {Point} point */
  const tap = (floor, point) => {
    if (game.roll === null) return correctSpot(game, spotNear(floor, point));
    const rooms = floor.rooms.filter(({ name }) => name !== ownSpot(game));
    chooseRoom(game, spotNear({ corridor: [], rooms }, point));
  };
  const view = boardView(
    game.table,
    board,
    { spots: spotsOf(game), hasRolled: game.roll !== null, route },
    tap,
  );
  return h("div", { key: "board", class: "stack tight" }, view, helpView(game));
}
