// The parts of the engine's replies that the page reads. docs/api.schema.json has them all.

/**
 * @typedef {{name: string, cards: string[]}} Cards
 * @typedef {{line: number | null, message: string, fix: string | null}} Problem
 * @typedef {{name: string, size: number, hand: string[] | null}} Seat
 * @typedef {{line: number, turn: number, text: string, opens_turn: boolean}} EventLine
 * @typedef {{turn: number | null, when: string, lines: number[]}} HistoryItem
 * @typedef {{code: string, text: string}} Message
 * @typedef {{to_draw: {holder: string, count: number} | null, spent: {name: string}[]}} Course
 * @typedef {{suggestions: boolean, everyone_shows: boolean, counted: Cards[], shown: Cards[], polled: Cards[],
 *   any_cards: number | null, on_offer: number | null, offer_in_hand: boolean, free_choice: boolean,
 *   silent_accusations: boolean}} TurnForms
 * @typedef {{about: string, rules: string, kinds: Cards[], envelope: (Cards & {count: number})[], rooms: string[],
 *   players: Seat[], holders: string[], me: string | null, next: string | null, accuser: string | null,
 *   winner: string | null, notes?: Problem[], face_up: string[], face_down: number,
 *   odd: number, odd_cards: string, turns: TurnForms, events: EventLine[], history: HistoryItem[], course: Course,
 *   public_log: string}} Table
 * @typedef {Record<string, Record<string, boolean | null>>} Marks
 * @typedef {{text: string, rule: string, depth: number}} Step
 * @typedef {{deals: string, cards: Record<string, Record<string, string>>, solution_count: number,
 *   solutions: {cards: string[], deals: string}[], open: {line: number, text: string}[]}} Solved
 * @typedef {{deals: "0", summary: Message[], conflict: number[], suspects: number[], header: string[], steps: Step[],
 *   repairs: {line: number, text: string, slip: string}[], marks: Marks | null}} NoDeal
 * @typedef {{error: string, marks?: Marks}} Refused
 * @typedef {Solved | NoDeal | Refused} Solution
 */

/**
 * One open game, as its panels see it.
 * @typedef {object} Case
 * @property {string} log
 * @property {Table} table
 * @property {Solution} solution
 * @property {Solution | null} before The solution without the last turn.
 * @property {string[]} [advised] The envelope that the advice named, once it has.
 * @property {(edit: (log: string) => string, drawn?: () => void) => Promise<void>} change Saves an edit of the log.
 *   `drawn` is called as soon as the notepad shows it.
 */

export {};
