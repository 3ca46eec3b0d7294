// The next best questions, with the figures that put them in order.

import { spoken } from "../cards/gems.js";
import { enterQuestion } from "../entry/sheet.js";
import { h } from "../shared/render.js";
import { aside, group, para, rowButton } from "../shared/widgets.js";
import { capitalised, percent } from "../shared/words.js";
import { isOnTheWay, leadsWithQuestion } from "./lead.js";

/** @import {Game} from "../game/open-game.js" */

/** In points of a score. */
const NOTABLE_GAP = 0.05;

/** Each bit halves the field. @param {Api.QuestionRating} rating */
const gainOf = ({ bits, then_right: thenRight }) =>
  `narrows the search by ${percent(1 - 2 ** -bits)}%, and your best guess then has ${percent(thenRight)}%.`;

/** @param {Api.AdvisedQuestion} question @param {Api.AdvisedQuestion} first */
function smallPrint({ rating }, first) {
  if (!rating) return null;
  const gain = capitalised(gainOf(rating));
  const best = first.rating ?? rating;
  const gap = rating.on_rivals - best.on_rivals;
  if (Math.abs(gap) < NOTABLE_GAP) {
    const looksBetter = gap >= 0 && rating.bits > best.bits && rating.then_right >= best.then_right;
    return looksBetter ? `${gain} It tells less about the other cards.` : gain;
  }
  return `${gain} It helps your rivals ${gap < 0 ? "more" : "less"} than the first choice.`;
}

/** @param {Game} game @param {Api.Advice} advice */
export function alternativesView(game, advice) {
  if (advice.accuse.certain || isOnTheWay(advice)) return null;
  const isAsking = leadsWithQuestion(advice);
  const otherwise =
    advice.next === advice.player ? "If you would rather ask" : "If you wait for your next turn";
  const [first] = advice.questions;
  /** @param {Api.AdvisedQuestion} question */
  const row = (question) =>
    rowButton(spoken(question.text), smallPrint(question, first), () => enterQuestion(game, question));
  const rows = advice.questions.slice(isAsking ? 1 : 0).map(row);
  return [
    rows.length > 0 && [
      h("h3", { class: "eyebrow" }, isAsking ? "Also good" : otherwise),
      isAsking && first.rating && aside(`The first choice ${gainOf(first.rating)}`),
    ],
    group("stack tight", "Other questions", rows),
    !advice.route && advice.rooms.length > 0 && para(`Worth walking to: ${advice.rooms.join(", ")}.`),
  ];
}
