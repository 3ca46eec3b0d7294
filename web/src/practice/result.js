// How a game against bots ended.

import { endingOf, isOver } from "../game/table.js";

/** @param {import("../engine/send.js").Table} table of a game that has ended */
export function resultOf(table) {
  if (!isOver(table))
    return table.course.accused.includes(table.me ?? "") ? "You guessed wrong" : "You gave up";
  return table.course.winner === table.me ? "You won" : endingOf(table);
}
