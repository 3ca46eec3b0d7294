// A suggestion, and who showed what.

import { spoken } from "../cards/gems.js";
import { notRuledOut, ownHand, seatOf } from "../game/table.js";
import { DONE, NOT_SURE, envelopeCards, optionsOf, phrase, whichCard } from "./prompts.js";

/**
 * @import {Table} from "../engine/send.js"
 * @import {Flow, Option, Prompt, Taps} from "./prompts.js"
 * @typedef {{reply: "shows", player: string, card: string | null}} Show
 * @typedef {{table: Table, asker: string, cards: string[], shows: Show[]}} Round the answers so far
 */

const NOBODY = phrase("Nobody");
const MISSED = phrase("I missed the answer");

/** @param {string} card */
const iShow = (card) => phrase(`I show ${spoken(card)}`);

/** @param {Round} round */
const yetToShow = ({ table, asker, shows }) =>
  (seatOf(table, asker)?.answerers ?? []).filter((name) => shows.every((show) => show.player !== name));

/** The cards that the owner has to choose from if the answer comes round, best first. @param {Round} round */
function cardsToShow(round) {
  const { table, asker, cards } = round;
  if (!table.me || !yetToShow(round).includes(table.me)) return [];
  return (seatOf(table, asker)?.show_first ?? []).filter((card) => cards.includes(card));
}

/** The players who can be next to show, but for an owner whose hand is known. @param {Round} round */
function possibleShowers(round) {
  const { table, cards, shows } = round;
  const waiting = yetToShow(round);
  const known = ownHand(table) ? table.me : null;
  const endsWithOwner = !table.turns.everyone_shows && cardsToShow(round).length > 0;
  const reached = endsWithOwner ? waiting.slice(0, waiting.indexOf(known ?? "")) : waiting;
  const shownByOthers = shows.filter((show) => show.player !== known).length;
  return reached.filter((name) => name !== known && notRuledOut(table, name, cards).length > shownByOthers);
}

/** @param {Round} round @returns {Prompt} */
function whoShowed(round) {
  const { table, asker, cards, shows } = round;
  const showers = possibleShowers(round);
  const mine = cardsToShow(round);
  const title = shows.length > 0 ? "Who else showed a card?" : "Who showed a card?";
  const missed = shows.length > 0 ? [] : [MISSED];
  if (mine.length === 0) {
    const options = [...optionsOf(showers), shows.length > 0 ? DONE : NOBODY];
    return { title, look: "names", options, others: missed, about: cards };
  }
  /** @param {string} card @param {number} rank @returns {Option} */
  const showing = (card, rank) => {
    const note = rank === 0 && mine.length > 1 ? `Tells ${asker} least` : undefined;
    return { ...iShow(card), cards: [card], isBest: rank === 0, note };
  };
  const isSureToCome = table.turns.everyone_shows || showers.length === 0;
  const instruction = `${isSureToCome ? "Show" : "If it comes to you, show"} ${spoken(mine[0])}.`;
  return {
    title,
    look: "names",
    options: [...optionsOf(showers), ...mine.map(showing)],
    about: cards,
    instruction,
  };
}

/** @param {Round} round @param {string} shower @returns {Taps<string | null>} */
function* cardSeen({ table, asker, cards, shows }, shower) {
  if (table.me !== asker && table.me !== shower) return null;
  const possible = notRuledOut(table, shower, cards).filter((card) =>
    shows.every((show) => show.card !== card),
  );
  if (possible.length === 1) return possible[0];
  const title = shower === table.me ? "Which did you show?" : `Which did ${shower} show you?`;
  const card = yield whichCard(title, possible, { others: [NOT_SURE] });
  return card === NOT_SURE.value ? null : card;
}

/** @param {Round} round */
function mayGoOn(round) {
  if (round.shows.length === 0) return true;
  return round.table.turns.everyone_shows && possibleShowers(round).length + cardsToShow(round).length > 0;
}

/** @type {Flow} */
export function* suggestion({ table, actor, given }) {
  const cards = given.cards ?? (yield* envelopeCards(table));
  /** @type {Round} */
  const round = { table, asker: actor, cards, shows: [] };
  while (mayGoOn(round)) {
    const choice = yield whoShowed(round);
    if (choice === MISSED.value) return { kind: "suggestion", player: actor, cards };
    if (choice === NOBODY.value || choice === DONE.value) break;
    const own = cards.find((card) => iShow(card).value === choice);
    if (own && table.me) round.shows.push({ reply: "shows", player: table.me, card: own });
    else round.shows.push({ reply: "shows", player: choice, card: yield* cardSeen(round, choice) });
  }
  const replies = round.shows.length > 0 ? round.shows : [/** @type {const} */ ({ reply: "nobody" })];
  return { kind: "suggestion", player: actor, cards, replies };
}
