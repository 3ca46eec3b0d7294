// What lies over a screen: the sheet, and notices.

import { box, button, el, find, messageOf } from "./dom.js";

// The sheet keeps focus by itself. As a native modal it would restyle the whole notepad each time it opens
// or closes, which is most of a turn's time on a slow phone, and it would lock the Hide button away.
const [sheet, backdrop] = [find("#sheet"), find("#backdrop")];
/** @type {Element | null} */
let opener = null;

export function closeSheet() {
  if (sheet.hidden) return;
  sheet.hidden = backdrop.hidden = true;
  // Focusing lays the page out, so it waits until the new notepad has been drawn.
  setTimeout(() => sheet.hidden && document.activeElement === document.body && opener instanceof HTMLElement && opener.focus({ preventScroll: true }), 150);
}

find("header button", sheet).onclick = backdrop.onclick = closeSheet;
addEventListener("keydown", ({ key }) => key === "Escape" && closeSheet());
for (const outside of [find("#screen"), find("#notices")]) {
  outside.addEventListener("focusin", () => sheet.hidden || find("#sheet-title").focus());
}

/** @param {string} title @param {...(import("./dom.js").Child | import("./dom.js").Child[])} content */
export function openSheet(title, ...content) {
  find("#sheet-title").textContent = title;
  find("#sheet-body").replaceChildren(box("stack", ...content));
  if (sheet.hidden) opener = document.activeElement;
  sheet.hidden = backdrop.hidden = false;
  find("#sheet-title").focus({ preventScroll: true });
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
