// Runs a flow of prompts in sheets, one for each tap, so that Back takes a tap back.

import { promptView } from "../entry/prompt-view.js";
import { cardsOfPart, confirmation } from "../entry/prompts.js";
import { openSheet, replaceSheet } from "../shared/navigation.js";
import { group } from "../shared/widgets.js";

/** @import {Table} from "../engine/send.js" @import {Taps} from "../entry/prompts.js" */

/**
 * @template T
 * @param {Table} table @param {string} above @param {() => Taps<T>} flow @param {(result: T) => unknown} finish
 */
export function tapThrough(table, above, flow, finish) {
  /** @param {string[]} taps @param {typeof openSheet} show */
  function goOn(taps, show) {
    const steps = flow();
    const step = taps.reduce((_, tap) => steps.next(tap), steps.next());
    if (step.done) return finish(step.value);
    const prompt = step.value;
    const { body, footer } = promptView(table, prompt, (tap) =>
      goOn([...taps, tap], prompt.chosen ? replaceSheet : openSheet),
    );
    const others = footer.length > 0 && group("pair", "Other choices", footer);
    return show(() => ({ title: prompt.title, above, height: "roomy", body, footer: others }));
  }
  goOn([], openSheet);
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

/**
 * An envelope, looked over before it counts.
 * @param {Table} table @param {string[]} likely is offered first, if it is a whole envelope
 * @param {string} title @param {string} yes @returns {Taps<string[]>}
 */
export function* wholeEnvelope(table, likely, title, yes) {
  const isWhole = table.envelope.every(
    ({ cards, count }) => cards.filter((card) => likely.includes(card)).length === count,
  );
  const others = [{ value: "(other)", label: "Other cards" }];
  const remark = "These are ticked on your notepad.";
  if (isWhole && (yield { ...confirmation(title, yes), about: likely, remark, others }) !== others[0].value)
    return likely;
  const cards = yield* cardsOfParts(table.envelope);
  yield { ...confirmation(title, yes), about: cards };
  return cards;
}
