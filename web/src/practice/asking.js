// The taps of the player's question. Only what the rules allow now is offered.

import { cardsOfParts } from "../coach/tapping.js";
import { optionsOf, phrase, whichName } from "../entry/prompts.js";
import { seatOf } from "../game/table.js";
import { listed } from "../shared/words.js";

/** @import {Table} from "../engine/send.js" @import {Taps} from "../entry/prompts.js" */

const SWAP = phrase("Swap all my questions");
const LAST = phrase("Ask anything, then accuse");
const EVERYONE = phrase("Everyone");

/** @param {Api.QuestionForm} form */
const goesToOne = ({ kind }) => kind === "count" || kind === "look";

/** @param {Api.QuestionForm} form */
const labelOf = ({ kind }) => phrase(kind === "suggest" ? "Make a suggestion" : "Ask about any cards");

/** Undefined for the whole table.
 * @param {Table} table @param {Api.QuestionForm[]} forms @param {{about?: string[], subject?: string}} shown
 * @returns {Taps<string | undefined>}
 */
function* askee(table, forms, shown) {
  if (!forms.some(goesToOne)) return undefined;
  const prompt = whichName("Ask whom?", seatOf(table, table.me)?.answerers ?? [], shown);
  const options = forms.every(goesToOne) ? prompt.options : [...prompt.options, EVERYONE];
  const name = yield { ...prompt, options };
  return name === EVERYONE.value ? undefined : name;
}

/**
 * @param {Table} table @param {Api.Scene} scene @param {string} [room] on a board, where the pawn goes
 * @returns {Taps<Api.PracticeMove>}
 */
export function* question(table, scene, room, last = false) {
  const forms = scene.asking.filter((form) => form.last === last);
  const madeUp = forms.filter(({ parts }) => parts.length > 0);
  const names = [...new Set(forms.flatMap(({ subjects }) => Object.keys(subjects)))];
  const others = [
    ...madeUp.map(labelOf),
    ...(scene.may_swap && !last ? [SWAP] : []),
    ...(scene.asking.some((form) => form.last) && !last ? [LAST] : []),
  ];
  const again = table.course.reusable.map(({ name }) => name);
  const onOffer = again.length > 0 ? `${listed(again)} took no chips, and can be asked again.` : undefined;
  const remark = last ? "Once this is answered, you have to accuse." : onOffer;
  const title = names.length > 0 ? "Which question?" : "What do you do?";
  const isOnlyWay = names.length === 0 && others.length === 1;
  /** @type {string} */
  const chosen = isOnlyWay
    ? others[0].value
    : yield { title, look: "subjects", options: optionsOf(names), others, remark };
  if (chosen === SWAP.value) return { kind: "swap" };
  if (chosen === LAST.value) return yield* question(table, scene, room, true);
  const form = madeUp.find((own) => labelOf(own).value === chosen);
  if (form) {
    const parts = form.parts.map((part) =>
      room && part.cards.includes(room) ? { ...part, cards: [room] } : part,
    );
    const cards = yield* cardsOfParts(parts);
    return { kind: "ask", cards, asked: yield* askee(table, [form], { about: cards }), last };
  }
  const ways = forms.filter(({ subjects }) => Object.hasOwn(subjects, chosen));
  return {
    kind: "ask",
    cards: ways[0].subjects[chosen],
    asked: yield* askee(table, ways, { subject: chosen }),
    last,
  };
}
