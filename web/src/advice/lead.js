// The one thing to do, its reason, and the tap that enters it.

import { walkButton } from "../board/turn.js";
import { spoken } from "../cards/gems.js";
import { cardRow, subjectFace } from "../cards/looks.js";
import { enterQuestion, openEntry } from "../entry/sheet.js";
import { subjectOf } from "../game/table.js";
import { h } from "../shared/render.js";
import { aside, box, mainButton, para } from "../shared/widgets.js";
import { accuseButton, doubtView } from "./doubt.js";

/** @import {Game} from "../game/open-game.js" @import {Child} from "../shared/render.js" */

const ACCUSING = ["accuse_now", "accuse_on_your_turn", "gamble", "must_accuse", "last_chance"];
const ASKING = ["wait", "cannot_accuse_again"];

/** Whether the pawn has yet to get to a room, so that there is nothing to ask. @param {Api.Advice} advice */
export const isOnTheWay = ({ move }) => move?.do === "roll" || move?.do === "walk";

/** Whether the first question is the thing to do. @param {Api.Advice} advice */
export const leadsWithQuestion = (advice) =>
  ASKING.includes(advice.verdict.code) && advice.questions.length > 0 && !isOnTheWay(advice);

/** @param {string} title @param {...Child} children */
const lead = (title, ...children) => box("verdict lead stack", h("h3", {}, spoken(title)), ...children);

/** @param {Game} game @param {Api.AdvisedQuestion} question @param {string} title @param {string} reason @param {Child} [remark] */
function questionLead(game, question, title, reason, remark) {
  const { table } = game;
  const isSuggestion = question.code === "suggest";
  const subject = !isSuggestion && subjectOf(table, question.cards);
  return lead(
    title,
    subject
      ? h("ul", { class: "hand" }, h("li", {}, subjectFace(table, subject.name)))
      : cardRow(table, question.cards, "hand"),
    para(spoken(reason)),
    mainButton(isSuggestion ? "I suggest this" : "I ask this", () => enterQuestion(game, question)),
    remark,
  );
}

/** @param {Game} game @param {Api.Advice} advice */
export function leadView(game, advice) {
  const { verdict, accuse, questions, route, last_question: lastQuestion } = advice;
  const { me } = game.table;
  const remark = aside(spoken(`${verdict.title}. ${verdict.text}`));
  if (leadsWithQuestion(advice)) {
    const title = route ? `${route.text} ${questions[0].text}.` : questions[0].text;
    return questionLead(game, questions[0], title, advice.reason ?? "", remark);
  }
  if (route && ASKING.includes(verdict.code))
    return lead(route.text, route.ends_on && walkButton(game, route), remark);
  if (verdict.code === "last_question" && lastQuestion)
    return questionLead(game, lastQuestion, verdict.title, verdict.text);
  const reason = para(spoken(verdict.text));
  if (verdict.code === "discard") {
    return lead(
      verdict.title,
      reason,
      mainButton("I swap them", () => openEntry(game, { kind: "discard", actor: me })),
    );
  }
  if (!ACCUSING.includes(verdict.code)) return lead(verdict.title, reason);
  const { cards } = accuse;
  const enter = accuseButton(game, cards, accuse.certain && !accuse.doubt.warning);
  return lead(
    verdict.title,
    cardRow(game.table, cards, "hand"),
    reason,
    doubtView(game, accuse.doubt),
    enter,
  );
}
