// A sheet lies over the screen and holds the focus until it closes.

import { afterPaint } from "./frames.js";
import { closeSheets, goBack } from "./navigation.js";
import { h } from "./render.js";
import { box, focus, iconButton } from "./widgets.js";

/**
 * @import {Child} from "./render.js"
 * @import {Place} from "./navigation.js"
 * @typedef {object} Sheet
 * @property {string} title
 * @property {Child} [above] a few words over the title
 * @property {Child} body
 * @property {Child} [footer] stays in sight while the body scrolls
 * @property {"roomy" | "tall"} [height] keeps the sheet from jumping as its body changes
 */

const TAB_STOPS = "button:enabled, input, textarea, a[href]";

/** What had the focus before the sheet. @type {Element | null} */
let opener = null;

/** @param {KeyboardEvent & {currentTarget: HTMLElement}} event */
function keepFocusInside(event) {
  if (event.key !== "Tab") return;
  /** @type {HTMLElement[]} */
  const stops = Array.from(event.currentTarget.querySelectorAll(TAB_STOPS));
  const edge = event.shiftKey ? stops[0] : stops.at(-1);
  const isOnTitle = event.shiftKey && event.target instanceof HTMLHeadingElement;
  if (event.target !== edge && !isOnTitle) return;
  event.preventDefault();
  (event.shiftKey ? stops.at(-1) : stops[0])?.focus();
}

/** @param {HTMLElement} title */
function takeFocus(title) {
  opener ??= document.activeElement;
  const field = title.closest(".sheet")?.querySelector("[autofocus]");
  focus(field instanceof HTMLElement ? field : title);
}

/** Call after each render. @param {Place[]} places */
export function returnFocus(places) {
  if (!opener || places.at(-1)?.sheet) return;
  const element = opener;
  opener = null;
  afterPaint(() => {
    if (element instanceof HTMLElement && document.activeElement === document.body) focus(element);
  });
}

/** @param {Place[]} places */
export function sheetView(places) {
  const sheet = places.at(-1)?.sheet?.();
  if (!sheet) return null;
  const hasStepBefore = Boolean(places.at(-2)?.sheet);
  const step = `${places.length} ${sheet.title}`;
  const title = h("h2", { key: step, id: "sheet-title", tabindex: -1, whenShown: takeFocus }, sheet.title);
  return [
    h("div", { class: "backdrop", onclick: closeSheets }),
    h(
      "div",
      {
        class: `sheet ${sheet.height ?? ""}`,
        role: "dialog",
        "aria-modal": true,
        "aria-labelledby": "sheet-title",
        onkeydown: keepFocusInside,
      },
      box(
        "sheet-head",
        hasStepBefore && iconButton("back", "Back", goBack),
        box("grow", sheet.above && h("p", { class: "eyebrow" }, sheet.above), title),
        iconButton("close", "Close", closeSheets),
      ),
      h("div", { key: step, class: "sheet-body stack", tabindex: 0 }, sheet.body),
      sheet.footer && box("sheet-footer stack", sheet.footer),
    ),
  ];
}
