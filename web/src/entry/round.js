// A suggestion on its way round the table: who can show next, going by the rules and the owner's hand.

import { notRuledOut, ownHand, seatOf } from "../game/table.js";

/**
 * @import {Table} from "../engine/send.js"
 * @typedef {{reply: "shows", player: string, card: string | null}} Show
 *
 * @typedef {object} Round
 * @property {Table} table
 * @property {string} asker
 * @property {string[]} cards those that were heard
 * @property {Show[]} shows so far
 * @property {string[]} skipped the players who were not asked
 */

/** The cards that were named, or may have been. @param {Round} round */
export function showable({ table, cards }) {
  const isFilled = (/** @type {Api.EnvelopePart} */ part) =>
    part.cards.filter((card) => cards.includes(card)).length === part.count;
  return table.suggestion.flatMap((part) =>
    part.cards.filter((card) => cards.includes(card) || !isFilled(part)),
  );
}

/** Those who were asked or would be, in seat order. @param {Round} round */
const answerers = ({ table, asker, skipped }) =>
  (seatOf(table, asker)?.answerers ?? []).filter((name) => !skipped.includes(name));

/** @param {Round} round */
export const yetToShow = (round) =>
  answerers(round).filter((name) => round.shows.every((show) => show.player !== name));

/** The cards that the owner has to choose from if the answer comes round, best first. @param {Round} round */
export function cardsToShow(round) {
  const { table, asker, cards } = round;
  if (!table.me || !yetToShow(round).includes(table.me)) return [];
  return (seatOf(table, asker)?.show_first ?? []).filter((card) => cards.includes(card));
}

/** The ways by which the answer can still come to the owner, each as the players whom it meets first. @param {Round} round */
function waysToOwner(round) {
  const { table, shows } = round;
  const seats = answerers(round);
  const place = seats.indexOf(table.me ?? "");
  const ways = table.turns.both_sides
    ? [seats.slice(0, place), seats.slice(place + 1)]
    : [seats.slice(0, place)];
  return ways.filter((way) => shows.every((show) => !way.includes(show.player)));
}

/** The players who can be next to show, but for an owner who is told which card. @param {Round} round */
export function possibleShowers(round) {
  const { table, shows } = round;
  const cards = showable(round);
  const mustOwnerShow = cardsToShow(round).length > 0;
  const known = ownHand(table) ? table.me : null;
  const reached = mustOwnerShow && !table.turns.everyone_shows ? waysToOwner(round).flat() : yetToShow(round);
  const shownByOthers = shows.filter((show) => show.player !== known).length;
  return reached.filter((name) => {
    const possible = notRuledOut(table, name, cards).length;
    return name === known ? !mustOwnerShow && possible > 0 : possible > shownByOthers;
  });
}

/** Whether nobody can end the answer before it comes to the owner. @param {Round} round */
export function isSureToReachOwner(round) {
  const showers = possibleShowers(round);
  const isClear = (/** @type {string[]} */ way) => way.every((name) => !showers.includes(name));
  return round.table.turns.everyone_shows || waysToOwner(round).some(isClear);
}

/** @param {Round} round */
export function mayGoOn(round) {
  const { table, shows } = round;
  if (shows.length === 0) return true;
  const hasRoom = table.turns.everyone_shows || (table.turns.both_sides && shows.length === 1);
  return hasRoom && possibleShowers(round).length + cardsToShow(round).length > 0;
}
