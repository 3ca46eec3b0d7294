// Short forms, one at a time.

import { box, button, el, messageOf, toggles } from "./dom.js";

/** @typedef {{title: string, fields: import("./dom.js").Child[], next: () => Promise<Form | null>}} Form */

/**
 * A form on which just `count` cards are picked, of those not face up.
 * @param {string} title
 * @param {import("./types.js").Table} table
 * @param {number} count
 * @param {string[]} start
 * @param {(cards: string[]) => Promise<Form | null>} then
 * @returns {Form}
 */
export function cardsForm(title, table, count, start, then) {
  const free = table.kinds.map(({ name, cards }) => ({ name, cards: cards.filter((card) => !table.face_up.includes(card)) }));
  const [chosen, tally] = [new Set(start.filter((card) => free.some((kind) => kind.cards.includes(card)))), el("p", { role: "status" })];
  const recount = () => (tally.textContent = `${chosen.size} of ${count} chosen`);
  recount();
  const kinds = free.flatMap(({ name, cards }) => [el("h3", {}, name), box(cards.every((card) => card.length < 4) ? "choices short" : "choices", toggles(cards, chosen, recount))]);
  return { title, fields: [...kinds, tally], next: () => (chosen.size === count ? then([...chosen]) : Promise.reject(new Error(`Choose ${count}.`))) };
}

/** Shows each form in turn. Going back finds a form as it was left. @param {Form} first */
export function wizard(first) {
  const page = box("page");
  /** @param {Form[]} trail */
  const show = ([form, ...earlier]) => {
    const [title, error] = [el("h2", { tabIndex: -1 }, form.title), el("p", { className: "error", role: "alert" })];
    const back = button("Back", () => (earlier.length > 0 ? show(earlier) : history.back()));
    const submit = el("button", { className: "primary grow" }, "Next");
    /** @param {Event} event */
    const onsubmit = async (event) => {
      event.preventDefault();
      submit.disabled = true;
      await form.next().then((next) => next && show([next, form, ...earlier]), (reason) => (error.textContent = messageOf(reason)));
      submit.disabled = false;
    };
    page.replaceChildren(el("form", { className: "stack", onsubmit }, title, form.fields, error, box("row", back, submit)));
    title.focus();
  };
  show([first]);
  return page;
}
