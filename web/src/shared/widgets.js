// The small views that every screen uses.

import { icon } from "./icons.js";
import { h } from "./render.js";

/** @import {IconName} from "./icons.js" @import {Child, Props} from "./render.js" */

/** @param {string} classes @param {...Child} children */
export const box = (classes, ...children) => h("div", { class: classes }, ...children);

/** @param {...Child} children */
export const para = (...children) => h("p", {}, ...children);

/** A remark in smaller, fainter type. @param {...Child} children */
export const aside = (...children) => h("p", { class: "aside" }, ...children);

/** @param {string | null | undefined} message */
export const complaint = (message) => message && h("p", { class: "complaint", role: "alert" }, message);

/** @param {string} text */
export const working = (text) => h("p", { class: "working", role: "status" }, text);

/** @param {Child} label @param {() => unknown} act @param {Props} [props] */
export const button = (label, act, props) =>
  h("button", { type: "button", onclick: () => act(), ...props }, label);

/** @param {Child} label @param {() => unknown} act @param {Props} [props] */
export const mainButton = (label, act, props) => button(label, act, { class: "primary", ...props });

/** @param {IconName} name @param {string} label @param {() => unknown} act @param {Props} [props] */
export const iconButton = (name, label, act, props) =>
  button(icon(name), act, { class: "icon-button", "aria-label": label, ...props });

/** One of a few choices, or a switch.
 * @param {Child} label @param {boolean} isOn @param {() => unknown} act @param {Props} [props]
 */
export const chip = (label, isOn, act, props) =>
  button(label, act, { class: "chip", "aria-pressed": isOn, ...props });

/** @param {string} classes @param {string} label @param {...Child} children */
export const group = (classes, label, ...children) =>
  h("div", { class: classes, role: "group", "aria-label": label }, ...children);

/** A whole row to tap. @param {Child} label @param {Child} detail @param {() => unknown} act @param {Props} [props] */
export const rowButton = (label, detail, act, props) =>
  button([h("span", { class: "grow" }, label, detail && h("small", {}, detail)), icon("next")], act, {
    class: "row-button",
    ...props,
  });

/** @param {string} value @param {(text: string) => void} set @param {Props} [props] @param {string} [tag] */
export function textInput(value, set, props, tag = "input") {
  /** @param {{target: HTMLInputElement}} event */
  const oninput = (event) => set(event.target.value);
  return h(tag, { value, oninput, autocomplete: "off", ...props });
}

/** @param {string} label @param {string} value @param {(text: string) => void} set @param {Props} [props] */
export const field = (label, value, set, props) =>
  h("label", { class: "field" }, label, textInput(value, set, props));

/** Enter in any field does what the main button does. @param {() => unknown} submit @param {...Child} children */
export function form(submit, ...children) {
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    submit();
  };
  return h("form", { class: "stack", onsubmit }, ...children);
}

/** @param {string} label */
export const submitButton = (label) => h("button", { class: "primary" }, label);

/** @param {string} label @param {number} count @param {(count: number) => void} set @param {number} [least] */
export function counter(label, count, set, least = 0) {
  const props = { "data-repeats": true };
  return group(
    "counter",
    label,
    h("span", { class: "grow" }, label),
    iconButton("minus", `${label}: one fewer`, () => set(count - 1), { ...props, disabled: count <= least }),
    h("output", {}, count),
    iconButton("plus", `${label}: one more`, () => set(count + 1), props),
  );
}

/** @param {HTMLElement} element */
export const focus = (element) => element.focus({ preventScroll: true });

/** @template T @param {T[]} items @param {T} item */
export const toggled = (items, item) =>
  items.includes(item) ? items.filter((other) => other !== item) : [...items, item];

/** @template T @param {T[]} items @param {number} one @param {number} other */
export const swapped = (items, one, other) => items.with(one, items[other]).with(other, items[one]);
