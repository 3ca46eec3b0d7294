// Numbers, dates and lists as people say them.

const NUMBERS = new Intl.NumberFormat("en");
/** Two ways to work out one share can differ by this much, and must still round alike. The engine does the same. */
const NOISE = 1e-9;

/** A chance that is not certain, so never 0 or 100. @param {number} share */
export function percent(share) {
  if (share < 0.01) return "<1";
  return share > 0.99 ? ">99" : String(Math.round(100 * share + NOISE));
}

/** @param {number} count @param {string} noun @param {string} [plural] */
export const counted = (count, noun, plural = `${noun}s`) =>
  `${NUMBERS.format(count)} ${count === 1 ? noun : plural}`;

/** "A, B and C" @param {string[]} names */
export const listed = (names, last = "and") =>
  names.length > 1 ? `${names.slice(0, -1).join(", ")} ${last} ${names.at(-1)}` : names.join("");

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {number} time */
export const dateAndTime = (time) =>
  new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/**
 * Each name in at most `most` letters, cut so that no two look alike.
 * @param {string[]} names @param {number} most
 */
export function shortNames(names, most) {
  const spelt = names.map((name) => Array.from(name));
  const short = spelt.map((letters) => {
    if (letters.length <= most) return letters.join("");
    const others = spelt.filter((other) => other !== letters);
    const alike = Math.max(0, ...others.map((other) => lettersAlike(letters, other)));
    if (alike < most - 1) return `${letters.slice(0, most - 1).join("")}…`;
    const tailLength = Math.floor((most - 1) / 2);
    const tailStart = Math.min(alike, letters.length - tailLength);
    const tail = letters.slice(tailStart, tailStart + tailLength);
    return `${letters.slice(0, most - 1 - tailLength).join("")}…${tail.join("")}`;
  });
  /** @param {string} name */
  const isShared = (name) => short.indexOf(name) !== short.lastIndexOf(name);
  return short.map((name, seat) => (isShared(name) ? numbered(spelt[seat], seat, most) : name));
}

/** @param {string[]} letters @param {string[]} other */
function lettersAlike(letters, other) {
  const difference = letters.findIndex((letter, index) => letter !== other[index]);
  return difference < 0 ? letters.length : difference;
}

/** @param {string[]} letters @param {number} seat @param {number} most */
const numbered = (letters, seat, most) => `${letters.slice(0, most - 2).join("")} ${seat + 1}`;
