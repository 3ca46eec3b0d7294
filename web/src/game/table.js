// What the screens look up in the engine's description of a table.

import { cardsOf } from "../cards/looks.js";

/** @import {Table} from "../engine/send.js" */

/** @param {Table} table */
export const namesOf = (table) => table.players.map((seat) => seat.name);

/** @param {Table} table @param {string | null | undefined} name */
export const seatOf = (table, name) => table.players.find((seat) => seat.name === name);

/** The hand of the notepad's owner, if it is known. @param {Table} table */
export const ownHand = (table) => seatOf(table, table.me)?.hand ?? null;

/** @param {Table} table */
export const isOver = (table) => table.course.phase === "over";

/** @param {Table} table */
export const titleOf = (table) => table.title || "Own deck";

/** @param {Table} table */
export const endingOf = ({ course }) => `${course.winner ?? "Nobody"} won`;

/** Those of `cards` that `holder` can have, going by what lies in the owner's sight.
 * @param {Table} table @param {string} holder @param {string[]} [cards]
 */
export function notRuledOut(table, holder, cards = cardsOf(table)) {
  const own = ownHand(table);
  const unseen = cards.filter((card) => !table.face_up.includes(card));
  return own ? unseen.filter((card) => own.includes(card) === (holder === table.me)) : unseen;
}

/** @param {Table} table @param {string} holder */
export const offersOf = ({ course }, holder) =>
  Object.hasOwn(course.offers, holder) ? course.offers[holder] : [];

/** The turns, and entries between turns, that the engine cites. @param {Table} table @param {number[]} lines */
export const itemsAt = (table, lines) => [
  ...new Set(lines.flatMap((line) => table.history.find((item) => item.lines.includes(line)) ?? [])),
];

/** Where an edit finds an item. @param {Api.HistoryItem} item @returns {Api.PlaceData} */
export const placeOf = (item) => ({ line: item.lines[0] });

/** @param {string[]} one @param {string[]} other */
export const areSame = (one, other) =>
  one.length === other.length && one.every((card) => other.includes(card));

/** The question that is about just these cards. @param {Table} table @param {string[]} cards */
export function subjectOf({ turns }, cards) {
  return [...turns.counted, ...turns.shown, ...turns.polled].find((subject) => areSame(subject.cards, cards));
}

/** The table with those who were there to answer just before `item`. @param {Table} table @param {Api.HistoryItem} item */
export function seatedBefore(table, item) {
  const past = table.history.slice(0, table.history.indexOf(item));
  const gone = past.flatMap(({ entry }) => (entry.kind === "departure" ? [entry.player] : []));
  const names = namesOf(table);
  const players = table.players.map((seat, place) => {
    const others = [...names.slice(place + 1), ...names.slice(0, place)];
    return { ...seat, answerers: others.filter((name) => !gone.includes(name)) };
  });
  return { ...table, players };
}
