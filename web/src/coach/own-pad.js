// The notepad that the player fills in: a tap makes a cross, another a tick, and a third rubs it out.

import { ENVELOPE, hasGems } from "../cards/looks.js";
import { amendOpenGame } from "../game/changes.js";
import { currentGame, updateGame } from "../game/open-game.js";
import { ownHand } from "../game/table.js";
import { gemGrid } from "../notepad/gem-grid.js";
import { notepadGrid } from "../notepad/grid.js";
import { icon } from "../shared/icons.js";
import { memo } from "../shared/render.js";
import { state } from "../shared/store.js";
import { aside, box } from "../shared/widgets.js";

/**
 * @import {Game} from "../game/open-game.js"
 * @import {Pad} from "../notepad/cell.js"
 * @typedef {{card: string, holder: string}} Cell
 * @typedef {Cell & {remark: "wrong" | "not proved" | "missed"}} Flag
 */

/** @param {Game} game */
export const marksOf = (game) => game.marks ?? game.saved.marks ?? [];

/** @param {Cell} one @returns {(other: Cell) => boolean} */
const isAt = (one) => (other) => one.card === other.card && one.holder === other.holder;

/** Shows them at once, and saves them after. @param {(Cell & {has: boolean | null})[]} changes null rubs a mark out */
export function setMarks(changes) {
  const game = currentGame();
  if (!game) return;
  /** @param {Cell} cell */
  const isUntouched = (cell) => !changes.some(isAt(cell));
  const made = changes.flatMap(({ card, holder, has }) => (has === null ? [] : [{ card, holder, has }]));
  /** @param {Api.OwnMark[]} marks */
  const changed = (marks) => [...marks.filter(isUntouched), ...made];
  updateGame(game.id, { marks: changed(marksOf(game)), flags: game.flags.filter(isUntouched) });
  return amendOpenGame(game.id, (latest) => ({ marks: changed(latest.marks ?? []) }));
}

/** The cards that the player has ticked in the envelope. @param {Game} game */
export const tickedEnvelope = (game) =>
  marksOf(game).flatMap(({ card, holder, has }) => (has && holder === ENVELOPE ? [card] : []));

/** @param {Game} game @returns {Pad} */
function ownPad(game) {
  const { table, flags } = game;
  const marks = marksOf(game);
  const hand = ownHand(table) ?? [];
  /** @param {string} card @param {string} holder */
  const isGiven = (card, holder) =>
    holder === table.me || hand.includes(card) || table.face_up.includes(card);
  /** @param {string} card @param {string} holder */
  const own = (card, holder) => marks.find(isAt({ card, holder }))?.has ?? null;
  /** @param {string} card */
  const isTicked = (card) => marks.some((mark) => mark.has && mark.card === card);
  return {
    table,
    isOwn: true,
    markAt(card, holder) {
      if (isGiven(card, holder)) return holder === table.me && hand.includes(card);
      return own(card, holder) ?? (isTicked(card) ? false : null);
    },
    remarkOn(card, holder) {
      if (isGiven(card, holder)) return "given";
      const flag = flags.find(isAt({ card, holder }));
      return flag?.remark ?? (own(card, holder) === null && isTicked(card) && "follows");
    },
    tap(card, holder) {
      const has = own(card, holder);
      if (!isGiven(card, holder)) setMarks([{ card, holder, has: has === null ? false : has ? null : true }]);
    },
  };
}

/** @param {Game} game */
export function ownPadView(game) {
  const { table, flags, holder } = game;
  const rems = state.notepadRems;
  return memo("own pad", [table, marksOf(game), flags, holder, rems], () =>
    box(
      "stack own-pad",
      hasGems(table) ? gemGrid(game, ownPad(game)) : notepadGrid(ownPad(game), rems),
      aside(
        "Tap a square once for a cross, twice for a tick, and again to rub it out. ",
        !hasGems(table) && [icon("envelope"), " is the envelope."],
      ),
    ),
  );
}
