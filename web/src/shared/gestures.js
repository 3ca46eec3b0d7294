// One gesture is one choice. The second half of a double tap would land on whatever the first half
// brought under the finger, so it is dropped before any handler sees it.

const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PIXELS = 32;
const CONTROLS = "button, a, td, .backdrop";

/** @type {MouseEvent | null} */
let lastTap = null;

/** @param {MouseEvent} tap */
function repeatsLastTap(tap) {
  if (!lastTap || tap.timeStamp - lastTap.timeStamp >= DOUBLE_TAP_MS) return false;
  return Math.hypot(tap.clientX - lastTap.clientX, tap.clientY - lastTap.clientY) < DOUBLE_TAP_PIXELS;
}

/** @param {MouseEvent} tap */
function guard(tap) {
  const control = tap.isTrusted && tap.target instanceof Element && tap.target.closest(CONTROLS);
  if (!control) return;
  const isCounting = [control, lastControl()].every((own) => own && own.hasAttribute("data-repeats"));
  if (repeatsLastTap(tap) && !isCounting) {
    tap.preventDefault();
    tap.stopImmediatePropagation();
  } else {
    lastTap = tap;
  }
}

const lastControl = () => lastTap?.target instanceof Element && lastTap.target.closest(CONTROLS);

/** A key that is held down is one gesture too, and any other key begins a new one. @param {KeyboardEvent} key */
function guardKey(key) {
  const presses = key.key === "Enter" || key.key === " ";
  if (!presses) lastTap = null;
  else if (key.repeat && !(key.target instanceof HTMLTextAreaElement)) key.preventDefault();
}

/** A control with `data-repeats`, such as a counter's plus, takes every tap that follows one on its like. */
export function dropDoubleTaps() {
  addEventListener("click", guard, true);
  addEventListener("keydown", guardKey, true);
}
