// What lies over a screen: the sheet, and notices.

import { box, button, el, find, messageOf } from "./dom.js";

const sheet = /** @type {HTMLDialogElement} */ (find("#sheet"));
export const closeSheet = () => sheet.close();
find("header button", sheet).onclick = closeSheet;

/** @param {string} title @param {...(import("./dom.js").Child | import("./dom.js").Child[])} content */
export function openSheet(title, ...content) {
  find("#sheet-title").textContent = title;
  find("#sheet-body").replaceChildren(box("stack", ...content));
  if (!sheet.open) sheet.showModal();
  find("#sheet-title").focus();
}

/**
 * A sheet with text to change. It stays open, with the reason, for as long as `save` throws.
 * @param {string} title
 * @param {string} value
 * @param {(text: string) => Promise<void>} save
 */
export function editText(title, value, save) {
  const text = el("textarea", { value, ariaLabel: title, rows: value.includes("\n") ? 12 : 3, spellcheck: false });
  const error = el("p", { className: "error", role: "alert" });
  const attempt = () => save(text.value).then(closeSheet, (reason) => (error.textContent = messageOf(reason)));
  openSheet(title, text, error, button("Save", attempt, { className: "primary" }));
}

/** @type {Map<string, HTMLElement>} */
const notices = new Map();

/** @param {string} topic */
export const clearNotice = (topic) => notices.get(topic)?.remove();

/**
 * Shows a notice in place of any other on its topic.
 * @param {string} topic
 * @param {string} text
 * @param {HTMLElement} [action]
 */
export function notify(topic, text, action = button("OK", () => clearNotice(topic))) {
  clearNotice(topic);
  const notice = box("row", el("p", { className: "grow" }, text), action);
  notices.set(topic, notice);
  find("#notices").append(notice);
}
