// What lies over a screen: the sheet, and notices.

import { box, button, el, find, messageOf } from "./dom.js";

// The sheet keeps focus by itself. As a native modal it would restyle the whole notepad each time it opens
// or closes, which is most of a turn's time on a slow phone, and it would lock the Hide button away.
const [sheet, backdrop] = [find("#sheet"), find("#backdrop")];
/** @type {Element | null} */
let opener = null;
/** Lets a phone's Back close the sheet, where the browser has it. @type {{destroy: () => void} | null} */
let backWatcher = null;

export function closeSheet() {
  if (sheet.hidden) return;
  sheet.hidden = backdrop.hidden = true;
  backWatcher?.destroy();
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
  if (sheet.hidden) {
    const Watcher = Reflect.get(window, "CloseWatcher");
    [opener, backWatcher] = [document.activeElement, Watcher ? Object.assign(new Watcher(), { onclose: closeSheet }) : null];
  }
  sheet.hidden = backdrop.hidden = false;
  find("#sheet-title").focus({ preventScroll: true });
}

/**
 * A sheet with text to change. It stays open, with the reason, for as long as `save` throws.
 * @param {string} title
 * @param {string} value
 * @param {(text: string) => Promise<void>} save
 * @param {{error?: string, above?: HTMLElement}} [extras] what is wrong with it already; what to show first
 */
export function editText(title, value, save, extras = {}) {
  const text = el("textarea", { value, ariaLabel: title, rows: value.includes("\n") ? 12 : 3, spellcheck: false });
  const error = el("p", { className: "error", role: "alert" });
  /** Selects the line that a message names. @param {string} message */
  const complain = (message) => {
    error.textContent = message;
    const [lines, line] = [text.value.split("\n"), Number(/^line (\d+)/.exec(message)?.[1])];
    if (lines.length === 1 || !lines[line - 1]) return;
    const end = lines.slice(0, line).join("\n").length;
    text.setSelectionRange(end - lines[line - 1].length, end);
    text.focus();
  };
  const attempt = () => save(text.value).then(closeSheet, (reason) => complain(messageOf(reason)));
  openSheet(title, extras.above, text, error, button("Save", attempt, { className: "primary" }));
  complain(extras.error ?? "");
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
