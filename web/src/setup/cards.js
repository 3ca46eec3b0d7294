// The steps of a set-up that are about cards: the deal, what lies face up, and the owner's hand.

import { cardsOf } from "../cards/looks.js";
import { progress, severalPicker } from "../cards/pickers.js";
import { answer } from "../engine/send.js";
import { cardsIn, dealProgress, dealView, sizesAt } from "../seating/deal.js";
import { goOnTo } from "../shared/navigation.js";
import { h } from "../shared/render.js";
import { chip, complaint, group, para } from "../shared/widgets.js";
import { capitalised, counted } from "../shared/words.js";
import { answerSetup } from "./draft.js";
import { stepFrame } from "./frame.js";
import { afterDeal, attempt, faceUpIn, namesIn, startGame } from "./steps.js";

/** @import {Deal} from "../seating/deal.js" @import {SetupDraft} from "./draft.js" */

/** @param {string} label @param {boolean} isReady */
const wayOn = (label, isReady) => h("button", { class: "primary", disabled: !isReady }, label);

/** @param {SetupDraft} draft @param {Api.DealReport} usual @param {Deal} deal */
function oddCardsView({ game, names }, usual, deal) {
  if (usual.odd === 0) return null;
  const setAside = usual.face_down - (usual.odd_cards === "face down" ? usual.odd : 0);
  const chosen = deal.face_up > 0 ? "face up" : deal.face_down > setAside ? "face down" : "dealt";
  /** @param {Api.OddCardsName} way */
  const choose = async (way) => {
    const rules = await answer("rules", { game, deal: { players: names.length, odd_cards: way } });
    answerSetup({ deal: rules.deal });
  };
  const ways = /** @type {const} */ (["dealt", "face up", "face down"]);
  return [
    para(
      `${counted(usual.odd, "card is", "cards are")} left over when all have the same number. What did you do with ${usual.odd === 1 ? "it" : "them"}?`,
    ),
    group(
      "segments",
      "Spare cards",
      ways.map((way) => chip(capitalised(way), way === chosen, () => attempt(() => choose(way)))),
    ),
  ];
}

/** @param {SetupDraft} draft @param {Api.RulesReport} rules @param {Deal} deal @param {Api.DealReport} usual */
export function dealStep(draft, rules, deal, usual) {
  return stepFrame({
    above: rules.title,
    title: "How many cards has each?",
    remark: "Ask around the table. A wrong number here makes the notepad wrong.",
    body: [
      oddCardsView(draft, usual, deal),
      dealView(namesIn(draft), deal, (changed) => answerSetup({ deal: changed }), cardsIn(usual)),
    ],
    footer: [
      complaint(draft.problem) || dealProgress(deal, cardsIn(usual)),
      wayOn("Next", cardsIn(deal) === cardsIn(usual)),
    ],
    submit: () => afterDeal(deal),
  });
}

/** @param {SetupDraft} draft @param {Api.RulesReport} rules @param {Deal} deal */
export function faceUpStep({ faceUp }, rules, deal) {
  return stepFrame({
    above: rules.title,
    title: "Which lie face up?",
    body: severalPicker(rules, cardsOf(rules), faceUp, (chosen) => answerSetup({ faceUp: chosen })),
    footer: [progress(faceUp, [deal.face_up]), wayOn("Next", faceUp.length === deal.face_up)],
    submit: () => goOnTo("new/me"),
  });
}

/** @param {SetupDraft} draft @param {Api.RulesReport} rules @param {Deal} deal */
export function handStep(draft, rules, deal) {
  const cards = cardsOf(rules).filter((card) => !faceUpIn(draft, deal).includes(card));
  const hand = draft.hand.filter((card) => cards.includes(card));
  const sizes = sizesAt(deal, Number(draft.me));
  return stepFrame({
    above: rules.title,
    title: "Which cards do you hold?",
    body: severalPicker(rules, cards, hand, (chosen) => answerSetup({ hand: chosen })),
    footer: [
      complaint(draft.problem) || progress(hand, sizes),
      wayOn("Start the game", sizes.includes(hand.length)),
    ],
    submit: () => attempt(() => startGame(deal, hand)),
  });
}
