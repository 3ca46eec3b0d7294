// Edits to a log's text. They leave every other line as it was typed.

/** @param {string} log */
const linesOf = (log) => log.split(/\r\n|\r|\n/);

/** @param {string} log @param {number} line from 1 */
export const lineOf = (log, line) => linesOf(log)[line - 1] ?? "";

/** @param {string} line */
export const commentOf = (line) => /\s+#.*/.exec(line)?.[0] ?? "";

/** @param {string[]} lines @returns {(log: string) => string} */
export const adding = (lines) => (log) => `${[...linesOf(log.replace(/\r?\n$/, "")), ...lines].join("\n")}\n`;

/** Everything above a line. @param {string} log @param {number} line */
export const above = (log, line) => linesOf(log).slice(0, line - 1).join("\n");

/**
 * Puts `lines` in place of those from `first` to `last`, as long as they still read as in `seen`.
 * @param {string} seen
 * @param {number} first
 * @param {number} last
 * @param {string[]} lines
 * @returns {(log: string) => string}
 */
export const replacing = (seen, first, last, lines) => (log) => {
  const all = linesOf(log);
  if (all.slice(first - 1, last).join("\n") !== linesOf(seen).slice(first - 1, last).join("\n")) {
    throw new Error("Another tab has changed that part of the game. Look again.");
  }
  return all.toSpliced(first - 1, last - first + 1, ...lines).join("\n");
};

/** The number of the header's last line. @param {string} log @param {import("./types.js").Table} table */
export const headerEnd = (log, table) => (table.events[0]?.line ?? linesOf(log).length + 1) - 1;
