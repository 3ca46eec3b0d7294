// Small things that the page remembers, such as the theme and a half-filled form.

/** Null if there is none. @param {string} name @returns {any} */
export function recall(name) {
  try {
    return JSON.parse(localStorage.getItem(`whodunit.${name}`) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} name @param {unknown} value */
export function remember(name, value) {
  try {
    localStorage.setItem(`whodunit.${name}`, JSON.stringify(value));
  } catch {
    // A lost preference is not worth a notice. A lost game gets one.
  }
}
