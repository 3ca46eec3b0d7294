// A question to one player or to everyone, and the questions that come on offer.

import { spoken } from "../cards/gems.js";
import { FACE_UP, cardsOf } from "../cards/looks.js";
import { areSame, notRuledOut, offersOf, ownHand, seatOf, subjectOf } from "../game/table.js";
import { listed } from "../shared/words.js";
import { countOf, vagueCounts } from "./counts.js";
import {
  DONE,
  NOT_SURE,
  SOMETHING_ELSE,
  confirmation,
  either,
  optionsOf,
  phrase,
  range,
  severalCards,
  someCards,
  whichCard,
  whichName,
} from "./prompts.js";

/** @import {Table} from "../engine/send.js" @import {Flow, Prompt, Scene, Taps} from "./prompts.js" */

const FREE_CHOICE = phrase("A free choice");
const OTHER_CARDS = phrase("Other cards");
const OTHER_ANSWER = phrase("Another kind of answer");
const ONE_SHOWN = phrase("A card is shown");

/** @param {string} title @param {{name: string}[]} subjects @param {Partial<Prompt>} [more] @returns {Prompt} */
const whichSubject = (title, subjects, more) => ({
  title,
  look: "subjects",
  options: optionsOf([...new Set(subjects.map((subject) => subject.name))]),
  ...more,
});

/** Who holds the questions that `player` chooses from. @param {Table} table @param {string} player */
const offerHolder = (table, player) => (table.turns.offer_in_hand ? player : FACE_UP);

/** @param {Table} table */
const allSubjects = ({ turns }) => [...turns.counted, ...turns.shown];

/** @param {Scene} scene @returns {Taps<string[]>} */
function* cardsAskedAbout({ table, actor, isNow }) {
  const subjects = allSubjects(table);
  const offers = isNow ? [...offersOf(table, offerHolder(table, actor)), ...table.course.reusable] : [];
  const onOffer = offers.filter((offer) => offer.cards);
  let name = SOMETHING_ELSE.value;
  if (onOffer.length > 0) name = yield whichSubject("About what?", onOffer, { others: [SOMETHING_ELSE] });
  if (name === SOMETHING_ELSE.value && subjects.length > 0) {
    name = yield whichSubject("Which question?", subjects, { others: [OTHER_CARDS] });
  }
  const named = [...onOffer, ...subjects].find((subject) => subject.name === name);
  if (named?.cards) return named.cards;
  const count = table.turns.any_cards;
  const title = "About which cards?";
  return yield* count ? severalCards(title, cardsOf(table), count) : someCards(table, title);
}

/** How a prompt recalls the question. @param {Table} table @param {string[]} cards @returns {Partial<Prompt>} */
function recalling(table, cards) {
  const subject = subjectOf(table, cards)?.name;
  return subject ? { subject } : { about: cards };
}

/**
 * An answer that is no exact count.
 * @param {Scene} scene @param {string} asked @param {string[]} possible the cards that they can have
 * @param {Partial<Prompt>} recall @returns {Taps<{count: Api.CountData, shown?: string[]}>}
 */
function* otherAnswer({ table, actor }, asked, possible, recall) {
  const seesCard = table.turns.suggestions && [actor, asked].includes(table.me ?? "");
  const options = [...vagueCounts(possible.length), ...(seesCard ? [ONE_SHOWN] : [])];
  const choice = yield { title: "What is the answer?", look: "rows", options, ...recall };
  if (choice !== ONE_SHOWN.value) return { count: yield* countOf(choice, possible.length, recall) };
  return { count: "some", shown: [yield whichCard("Which card?", possible)] };
}

/** @type {Flow} */
export function* question(scene) {
  const { table, actor, given } = scene;
  const asked = given.asked ?? (yield whichName("Who is asked?", seatOf(table, actor)?.answerers ?? []));
  const cards = given.cards ?? (yield* cardsAskedAbout(scene));
  const possible = notRuledOut(table, asked, cards);
  const areShown = table.turns.shown.some((subject) => areSame(subject.cards, cards));
  const entry = /** @type {const} */ ({ kind: "question", player: actor, asked, cards });
  const recall = recalling(table, cards);
  const others = possible.length > 0 ? [OTHER_ANSWER] : [];

  if (asked === table.me && ownHand(table)) {
    const mustShow = areShown && possible.length > 0;
    const instruction = mustShow ? `Show ${spoken(listed(possible))}.` : `Answer ${possible.length}.`;
    const options = [{ value: String(possible.length), isBest: true }];
    const said = yield {
      title: "How many have you?",
      look: "numbers",
      options,
      others,
      instruction,
      ...recall,
    };
    if (said === OTHER_ANSWER.value)
      return { ...entry, ...(yield* otherAnswer(scene, asked, possible, recall)) };
    return { ...entry, count: possible.length, shown: areShown ? possible : [] };
  }

  const most = Math.min(possible.length, seatOf(table, asked)?.size ?? 0);
  const options = optionsOf(range(0, most));
  const said = yield { title: `How many has ${asked}?`, look: "numbers", options, others, ...recall };
  if (said === OTHER_ANSWER.value)
    return { ...entry, ...(yield* otherAnswer(scene, asked, possible, recall)) };
  const count = Number(said);
  if (!areShown || count === 0 || ![actor, asked].includes(table.me ?? "")) return { ...entry, count };
  if (count === possible.length) return { ...entry, count, shown: possible };
  const shown = yield* severalCards(`Which did ${asked} show?`, possible, count, { others: [NOT_SURE] });
  return { ...entry, count, shown: shown.includes(NOT_SURE.value) ? [] : shown };
}

/** @param {Table} table @param {string} player @param {string[]} cards @returns {Taps<boolean>} */
function* hasAny(table, player, cards) {
  const recall = recalling(table, cards);
  const isPossible = notRuledOut(table, player, cards).length > 0;
  if (player !== table.me || !ownHand(table)) {
    return isPossible && (yield* either({ title: `Has ${player} any?`, ...recall }, "Yes", "No"));
  }
  const answer = isPossible ? "Yes" : "No";
  const options = [{ value: answer, isBest: true }];
  yield {
    title: "Have you any?",
    look: "names",
    options,
    instruction: `Answer ${answer.toLowerCase()}.`,
    ...recall,
  };
  return isPossible;
}

/** @type {Flow} */
export function* poll({ table, actor, given }) {
  const { polled } = table.turns;
  const name = given.cards || polled.length === 0 ? null : yield whichSubject("About what?", polled);
  const named = given.cards ?? polled.find((subject) => subject.name === name)?.cards;
  const cards = named ?? (yield* someCards(table, "About which cards?"));
  const answers = [];
  for (const player of seatOf(table, actor)?.answerers ?? []) {
    answers.push({ player, has_any: yield* hasAny(table, player, cards) });
  }
  return { kind: "poll", player: actor, cards, answers };
}

/** @type {Flow} */
export function* draw({ table, actor, isNow }) {
  const { turns, course } = table;
  const holder = offerHolder(table, actor);
  const missing = isNow && course.to_draw?.holder === holder ? course.to_draw.count : turns.on_offer;
  // There is one of each card that lies on the table. A hand can hold two alike.
  const gone = isNow ? [...course.spent, ...course.reusable, ...offersOf(table, FACE_UP)] : [];
  /** @type {string[]} */
  const questions = [];
  while (questions.length < (missing ?? 1)) {
    const taken = turns.offer_in_hand ? [] : [...gone.map((offer) => offer.name), ...questions];
    const stock = allSubjects(table).filter(({ name }) => !taken.includes(name));
    const others = [...(turns.free_choice ? [FREE_CHOICE] : []), ...(questions.length > 0 ? [DONE] : [])];
    const title = questions.length > 0 ? "And which else?" : "Which question was drawn?";
    const remark = questions.length > 0 ? `So far: ${listed(questions)}.` : undefined;
    const name = yield whichSubject(title, stock, { others, remark });
    if (name === DONE.value) break;
    questions.push(name === FREE_CHOICE.value ? "free choice" : name);
  }
  return { kind: "draw", holder, questions };
}

/** @type {Flow} */
export function* discard({ actor }) {
  yield confirmation(`Does ${actor} swap all their questions?`, "Yes, instead of asking");
  return { kind: "discard", holder: actor };
}
