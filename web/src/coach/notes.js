// What the player's notepad says of a card, for when a sheet covers the notepad.

import { ENVELOPE, FACE_UP, cardsOf } from "../cards/looks.js";
import { oddsPad } from "../notepad/screen.js";
import { ownPad } from "./own-pad.js";

/** @import {Game} from "../game/open-game.js" */

/** With no help, it has only the cards in sight. @param {Game} game */
function padOf(game) {
  const help = game.saved.practice?.help ?? "own";
  return help === "auto" ? oddsPad(game) : ownPad(help === "own" ? game : { ...game, marks: [] });
}

/** @param {Game} game */
export function tickedEnvelope(game) {
  const pad = padOf(game);
  return cardsOf(game.table).filter((card) => pad.markAt(card, ENVELOPE) === true);
}

/** Gives a word for each card that is marked. @param {Game} game @returns {(card: string) => string | false} */
export function notesOf(game) {
  const { holders, me, face_up: faceUp } = game.table;
  const pad = padOf(game);
  return (card) => {
    const holder = holders.find((own) => own !== FACE_UP && pad.markAt(card, own) === true);
    if (holder) return holder === me ? "yours" : holder === ENVELOPE ? "envelope" : `${holder}'s`;
    return faceUp.includes(card) ? "face up" : pad.markAt(card, ENVELOPE) === false && "cleared";
  };
}
