// The owner's move: the roll, where to go with it, and the board.

import { cardPicker } from "../cards/pickers.js";
import { enterWalk } from "../entry/sheet.js";
import { updateGame } from "../game/open-game.js";
import { closeSheets, openSheet } from "../shared/navigation.js";
import { h } from "../shared/render.js";
import { aside, box, button, chip, group, mainButton, para } from "../shared/widgets.js";
import { boardView } from "./drawing.js";
import { correctSpot, correctedSpot, ownSpot } from "./pawn.js";

/** @import {Game} from "../game/open-game.js" */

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
    h("h3", { class: "eyebrow" }, "Your roll"),
    group("rolls", "Your roll", rolls.map(rollChip)),
  );
}

/** @param {Game} game @param {Api.AdvisedRoute} route */
export function walkButton(game, { goal, ends_on: square }) {
  // The log cannot follow a walk from a place that it does not have.
  const toward = correctedSpot(game) ? square : goal;
  return mainButton("I walk there", () => enterWalk(game, game.roll, toward ?? null));
}

/** @param {Game} game @param {Api.AdvisedRoute} route */
export function otherRoomsView(game, { in_reach: inReach, goal }) {
  const others = inReach.filter((room) => room !== goal);
  if (others.length === 0 || game.roll === null) return null;
  /** @param {string} room */
  const roomButton = (room) => button(room, () => updateGame(game.id, { rooms: [room] }), { class: "chip" });
  return group(
    "chip-row other-rooms",
    "Other rooms in reach",
    aside("Also in reach:"),
    others.map(roomButton),
  );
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

/** @param {Game} game @param {Api.BoardReport} board @param {Api.AdvisedRoute | null | undefined} route */
export const boardPanel = (game, board, route) =>
  h(
    "div",
    { key: "board", class: "stack tight" },
    boardView(game, board, route),
    box(
      "row quiet",
      h("p", { class: "aside grow" }, "Is your pawn somewhere else? Tap its place."),
      button("Name the room", () => openRoomList(game)),
    ),
  );
