// Runs a flow of prompts in sheets, one for each tap, so that Back takes a tap back.

import { spoken } from "../cards/gems.js";
import { ENVELOPE } from "../cards/looks.js";
import { promptView } from "../entry/prompt-view.js";
import { cardsOfPart, confirmation, phrase } from "../entry/prompts.js";
import { notRuledOut } from "../game/table.js";
import { openSheet, replaceSheet } from "../shared/navigation.js";
import { group } from "../shared/widgets.js";
import { listed } from "../shared/words.js";
import { notesOf, tickedEnvelope } from "./notes.js";

/** @import {Taps} from "../entry/prompts.js" @import {Game} from "../game/open-game.js" */

const OTHER_CARDS = phrase("Other cards");

/**
 * @template T
 * @param {Game} game @param {string} above @param {() => Taps<T>} flow @param {(result: T) => unknown} finish
 */
export function tapThrough(game, above, flow, finish) {
  const noteOn = notesOf(game);
  /** @param {string[]} taps @param {boolean} [wasPicking] whether the last tap was one of several cards */
  function goOn(taps, wasPicking) {
    const steps = flow();
    const step = taps.reduce((_, tap) => steps.next(tap), steps.next());
    if (step.done) return finish(step.value);
    const prompt = { noteOn, ...step.value };
    const isPicking = Boolean(prompt.chosen);
    const { body, footer } = promptView(game.table, prompt, (tap) => goOn([...taps, tap], isPicking));
    const others = footer.length > 0 && group("pair", "Other choices", footer);
    const show = wasPicking && isPicking ? replaceSheet : openSheet;
    return show(() => ({ title: prompt.title, above, height: "roomy", body, footer: others }));
  }
  goOn([]);
}

/** So many cards of each part. @param {Api.EnvelopePart[]} parts @returns {Taps<string[]>} */
export function* cardsOfParts(parts) {
  /** @type {string[]} */
  let cards = [];
  for (const part of parts) {
    const isSettled =
      part.cards.length === part.count && parts.some((other) => other.cards.length > other.count);
    cards = [...cards, ...(isSettled ? part.cards : yield* cardsOfPart(part, cards, false))];
  }
  return cards;
}

/** An envelope, looked over before it counts. One that is ticked on the notepad is offered first.
 * @param {Game} game @param {string} title @param {string} yes @returns {Taps<string[]>}
 */
export function* wholeEnvelope(game, title, yes) {
  const { table } = game;
  const ticked = tickedEnvelope(game);
  const isWhole = table.envelope.every(
    ({ cards, count }) => cards.filter((card) => ticked.includes(card)).length === count,
  );
  const offer = { about: ticked, remark: "These are ticked on your notepad.", others: [OTHER_CARDS] };
  if (isWhole && (yield { ...confirmation(title, yes), ...offer }) !== OTHER_CARDS.value) return ticked;
  const cards = yield* cardsOfParts(table.envelope);
  const inSight = cards.filter((card) => notRuledOut(table, ENVELOPE, [card]).length === 0).map(spoken);
  const instruction =
    inSight.length > 0 ? `This cannot be right: you can see ${listed(inSight)}.` : undefined;
  yield { ...confirmation(title, yes), about: cards, instruction };
  return cards;
}
