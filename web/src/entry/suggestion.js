// A suggestion, and who showed what.

import { spoken } from "../cards/gems.js";
import { notRuledOut } from "../game/table.js";
import { listed } from "../shared/words.js";
import { NOT_SURE, cardsOfPart, optionsOf, phrase, whichCard, whichName } from "./prompts.js";
import { cardsToShow, isSureToReachOwner, mayGoOn, possibleShowers, showable, yetToShow } from "./round.js";

/**
 * @import {Flow, Option, Prompt, Scene, Taps} from "./prompts.js"
 * @import {Round} from "./round.js"
 */

const NOBODY = phrase("Nobody");
const NOBODY_ELSE = phrase("Nobody else");
const MISSED = phrase("I missed the answer");
const MISSED_REST = phrase("I missed the rest");
const SKIPPED = phrase("Someone was not asked");
const NONE_SKIPPED = phrase("Everyone was asked after all");

/** @param {string} card */
const iShow = (card) => phrase(`I show ${spoken(card)}`);

/** @param {Scene} scene @returns {Taps<string[]>} */
function* cardsHeard({ table, actor }) {
  /** @type {string[]} */
  const heard = [];
  for (const part of table.suggestion)
    heard.push(...(yield* cardsOfPart(part, [...heard], actor !== table.me)));
  return heard;
}

/** @param {Round} round */
const unusualAnswers = (round) => [
  round.shows.length > 0 ? MISSED_REST : MISSED,
  ...(yetToShow(round).length > 0 ? [SKIPPED] : []),
  ...(round.skipped.length > 0 ? [NONE_SKIPPED] : []),
];

/** @param {Round} round @returns {Prompt} */
function whoShowed(round) {
  const { asker, cards, shows, skipped } = round;
  const showers = possibleShowers(round);
  const mine = cardsToShow(round);
  /** @type {Omit<Prompt, "options">} */
  const prompt = {
    title: shows.length > 0 ? "Who else showed a card?" : "Who showed a card?",
    look: "names",
    about: cards,
    others: unusualAnswers(round),
    remark: skipped.length > 0 ? `Not asked: ${listed(skipped)}.` : undefined,
  };
  if (mine.length === 0)
    return { ...prompt, options: [...optionsOf(showers), shows.length > 0 ? NOBODY_ELSE : NOBODY] };
  /** @param {string} card @param {number} rank @returns {Option} */
  const showing = (card, rank) => {
    const note = rank === 0 && mine.length > 1 ? `Tells ${asker} least` : undefined;
    return { ...iShow(card), cards: [card], isBest: rank === 0, note };
  };
  const instruction = `${isSureToReachOwner(round) ? "Show" : "If it comes to you, show"} ${spoken(mine[0])}.`;
  return { ...prompt, options: [...optionsOf(showers), ...mine.map(showing)], instruction };
}

/** @param {Round} round @param {string} shower @returns {Taps<string | null>} */
function* cardSeen(round, shower) {
  const { table, asker, shows } = round;
  if (table.me !== asker && table.me !== shower) return null;
  const isUnshown = (/** @type {string} */ card) => shows.every((show) => show.card !== card);
  const possible = notRuledOut(table, shower, showable(round)).filter(isUnshown);
  if (possible.length === 1) return possible[0];
  const title = shower === table.me ? "Which did you show?" : `Which did ${shower} show you?`;
  const card = yield whichCard(title, possible, { others: [NOT_SURE] });
  return card === NOT_SURE.value ? null : card;
}

/** @type {Flow} */
export function* suggestion(scene) {
  const { table, actor, given } = scene;
  const cards = given.cards ?? (yield* cardsHeard(scene));
  const unheard = table.suggestion.reduce((sum, part) => sum + part.count, 0) - cards.length;
  const entry = /** @type {const} */ ({ kind: "suggestion", player: actor, cards, unheard });
  /** @type {Round} */
  const round = { table, asker: actor, cards, shows: [], skipped: [...(given.skipped ?? [])] };
  while (mayGoOn(round)) {
    const choice = yield whoShowed(round);
    if (choice === MISSED.value) return entry;
    // As of a player who was not asked, nothing is known of one whose answer was missed.
    if (choice === MISSED_REST.value) round.skipped.push(...yetToShow(round));
    if ([NOBODY, NOBODY_ELSE, MISSED_REST].some(({ value }) => value === choice)) break;
    const own = cards.find((card) => iShow(card).value === choice);
    if (choice === SKIPPED.value) round.skipped.push(yield whichName("Who was not asked?", yetToShow(round)));
    else if (choice === NONE_SKIPPED.value) round.skipped = [];
    else if (own && table.me) round.shows.push({ reply: "shows", player: table.me, card: own });
    else round.shows.push({ reply: "shows", player: choice, card: yield* cardSeen(round, choice) });
  }
  const skips = round.skipped.map((player) => /** @type {const} */ ({ reply: "skipped", player }));
  const answers = round.shows.length > 0 ? round.shows : [/** @type {const} */ ({ reply: "nobody" })];
  return { ...entry, replies: [...skips, ...answers] };
}
