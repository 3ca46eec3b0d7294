// The levels of puzzle, and the puzzle of a day.

export const LEVELS = [
  { level: 1, name: "Easy", about: "A few simple steps." },
  { level: 2, name: "Medium", about: "A long chain of simple steps." },
  { level: 3, name: "Hard", about: "Several turns must be weighed at once." },
  { level: 4, name: "Fiendish", about: "You have to suppose something." },
];

/** From Sunday on. The week gets harder as it goes. */
const LEVEL_BY_WEEKDAY = [4, 1, 1, 2, 2, 3, 3];
const DAY_MS = 24 * 60 * 60 * 1000;

/** @param {number} level */
export const levelName = (level) => LEVELS[level - 1]?.name ?? `Level ${level}`;

/** It goes by the date on the user's own calendar, and by nothing else of theirs. @param {Date} now */
export function dailyAt(now) {
  const midnight = new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
  const request = { game: "clue", level: LEVEL_BY_WEEKDAY[now.getDay()], seed: midnight.getTime() / DAY_MS };
  return { day: midnight.toISOString().split("T")[0], request };
}

/** @param {import("../storage/formats.js").SavedPuzzle} puzzle */
export const puzzleStanding = ({ outcome }) =>
  ({ solved: "Solved", revealed: "Answer shown", open: "Not solved yet" })[outcome ?? "open"];
