// The notepad that the player fills in.

import { ENVELOPE, hasGems } from "../cards/looks.js";
import { amendOpenGame } from "../game/changes.js";
import { currentGame, updateGame } from "../game/open-game.js";
import { ownHand } from "../game/table.js";
import { gemGrid } from "../notepad/gem-grid.js";
import { notepadGrid } from "../notepad/grid.js";
import { afterPaint } from "../shared/frames.js";
import { icon } from "../shared/icons.js";
import { goToGame } from "../shared/navigation.js";
import { memo } from "../shared/render.js";
import { state } from "../shared/store.js";
import { aside, box } from "../shared/widgets.js";
import { OWN_PAD } from "./tabs.js";

/**
 * @import {Game} from "../game/open-game.js"
 * @import {Pad} from "../notepad/cell.js"
 * @import {PencilMark} from "../storage/formats.js"
 * @typedef {{card: string, holder: string}} Cell
 * @typedef {Cell & {remark: "wrong" | "not proved" | "missed"}} Flag
 */

/** Each tap on a square makes the next of these. @type {(PencilMark["has"] | null)[]} */
const ROUND = [null, false, true, "maybe"];

/** @param {Game} game */
const pencilMarks = (game) => game.marks ?? game.saved.marks ?? [];

/** The ticks and crosses. A maybe claims nothing. @param {Game} game @returns {Api.OwnMark[]} */
export const marksOf = (game) =>
  pencilMarks(game).flatMap(({ card, holder, has }) => (has === "maybe" ? [] : [{ card, holder, has }]));

/** @param {Cell} one @returns {(other: Cell) => boolean} */
const isAt = (one) => (other) => one.card === other.card && one.holder === other.holder;

/** Shows them at once, and saves them after. @param {(Cell & {has: PencilMark["has"] | null})[]} changes null rubs a mark out */
export function setMarks(changes) {
  const game = currentGame();
  if (!game) return;
  /** @param {Cell} cell */
  const isUntouched = (cell) => !changes.some(isAt(cell));
  const made = changes.flatMap(({ card, holder, has }) => (has === null ? [] : [{ card, holder, has }]));
  /** @param {PencilMark[]} marks */
  const changed = (marks) => [...marks.filter(isUntouched), ...made];
  updateGame(game.id, { marks: changed(pencilMarks(game)), flags: game.flags.filter(isUntouched) });
  return amendOpenGame(game.id, (latest) => ({ marks: changed(latest.marks ?? []) }));
}

/** Goes to the notepad, and brings a square into sight. @param {Game} game @param {Cell} cell */
export function showCell({ id }, { card, holder }) {
  updateGame(id, { holder });
  goToGame(id, OWN_PAD);
  const selector = `td[data-card="${CSS.escape(card)}"][data-holder="${CSS.escape(holder)}"]`;
  afterPaint(() => document.querySelector(selector)?.scrollIntoView({ block: "center" }));
}

/** @param {Game} game @returns {Pad} */
export function ownPad(game) {
  const { table, flags } = game;
  const marks = pencilMarks(game);
  const ticks = marks.filter(({ has }) => has === true);
  const hand = ownHand(table) ?? [];
  const hidden = ticks.filter(({ holder }) => holder === ENVELOPE).map(({ card }) => card);
  const solvedParts = table.envelope.filter(
    ({ cards, count }) => cards.filter((card) => hidden.includes(card)).length >= count,
  );
  /** @param {string} card @param {string} holder */
  const isGiven = (card, holder) =>
    holder === table.me || hand.includes(card) || table.face_up.includes(card);
  /** @param {string} card @param {string} holder */
  const own = (card, holder) => marks.find(isAt({ card, holder }))?.has ?? null;
  /** Whether a blank square's cross goes without saying beside a tick. @param {string} card @param {string} holder */
  const follows = (card, holder) =>
    own(card, holder) === null &&
    (ticks.some((tick) => tick.card === card) ||
      (holder === ENVELOPE && solvedParts.some(({ cards }) => cards.includes(card))));
  return {
    table,
    isOwn: true,
    markAt(card, holder) {
      if (isGiven(card, holder)) return holder === table.me && hand.includes(card);
      const has = own(card, holder);
      return follows(card, holder) ? false : has === "maybe" ? null : has;
    },
    remarkOn(card, holder) {
      if (isGiven(card, holder)) return "given";
      const flag = flags.find(isAt({ card, holder }));
      return flag?.remark ?? (own(card, holder) === "maybe" ? "maybe" : follows(card, holder) && "follows");
    },
    tap(card, holder) {
      const has = ROUND[(ROUND.indexOf(own(card, holder)) + 1) % ROUND.length];
      if (!isGiven(card, holder)) setMarks([{ card, holder, has }]);
    },
  };
}

/** @param {Game} game */
export function ownPadView(game) {
  const { table, flags, holder } = game;
  const rems = state.notepadRems;
  return memo("own pad", [table, pencilMarks(game), flags, holder, rems], () =>
    box(
      "stack own-pad",
      hasGems(table) ? gemGrid(game, ownPad(game)) : notepadGrid(ownPad(game), rems),
      aside(
        "Tap a square once for a cross, twice for a tick, a third time for a maybe, and again to rub it out. ",
        !hasGems(table) && [icon("envelope"), " is the envelope."],
      ),
    ),
  );
}
