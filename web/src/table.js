// What several panels look up in the engine's description of a table.

/** @typedef {import("./types.js").Table} Table */

/** @param {Table} table */
export const deckOf = (table) => table.kinds.flatMap((kind) => kind.cards);

/** The hand of the notepad's owner, if the log has it. @param {Table} table */
export const ownHand = (table) => table.players.find((player) => player.name === table.me)?.hand ?? null;

/** Where a line stands, for people: "turn 8" or "after turn 8". @param {Table} table @param {number} line */
export const whenOf = (table, line) => table.history.find((item) => item.lines.includes(line))?.when ?? "the set-up";
