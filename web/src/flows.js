// Each kind of entry as a run of taps. A flow yields what to choose among, is given the choice, and returns
// the log's new lines. What is on offer comes from the engine's description of the table.

import { deckOf, ownHand } from "./table.js";

/**
 * @typedef {import("./types.js").Table} Table
 * @typedef {{value: string, wide?: boolean}} Option
 * @typedef {{title: string, options: Option[], ifUnanswered?: string}} Prompt
 *   `ifUnanswered` is a suggestion that the owner has yet to answer, to get advice on.
 * @typedef {(table: Table, actor: string, guesses: string[]) => Taps<string[]>} Flow
 * @typedef {{name: string, flow: Flow, actor: string | null, isPublic?: boolean}} Entry
 *   `actor` is who most likely makes it. A public one is nobody's turn.
 */
/** @template T @typedef {Generator<Prompt, T, string>} Taps */

// Brackets keep these apart from any name.
const [DONE, NOBODY, UNSEEN, MISSED, OTHER] = ["(Done)", "(Nobody)", "(I am not sure)", "(I missed the answer)", "(Something else)"];
const FREE_CHOICE = "(Free choice)";
const UNHEARD = "(Nobody heard it)";

/** @param {string} title @param {string[]} values @param {string[]} ways out, shown full width @returns {Prompt} */
const prompt = (title, values, ...ways) => ({ title, options: [...values.map((value) => ({ value })), ...ways.map((value) => ({ value, wide: true }))] });

/** @param {number} most */
const upTo = (most) => Array.from({ length: most + 1 }, (_, count) => String(count));

/** The other players, in the order in which they answer. @param {Table} table @param {string} asker */
function after(table, asker) {
  const names = table.players.map((player) => player.name);
  const seat = names.indexOf(asker);
  return [...names.slice(seat + 1), ...names.slice(0, seat)];
}

/** @param {string} title @param {string[]} cards @param {number} [count] without it, until Done @returns {Taps<string[]>} */
function* several(title, cards, count) {
  /** @type {string[]} */
  const chosen = [];
  while (chosen.length < (count ?? cards.length)) {
    const card = yield prompt(title, cards.filter((card) => !chosen.includes(card)), ...(count === undefined && chosen.length > 0 ? [DONE] : []));
    if (card === DONE) break;
    chosen.push(card);
  }
  return chosen;
}

/** @param {Table} table @returns {Taps<string[]>} */
function* envelope(table) {
  const cards = [];
  for (const part of table.envelope) cards.push(...(yield* several(`Which ${part.name.toLowerCase()}?`, part.cards, part.count)));
  return cards;
}

/** Those of `cards` that `holder` can have, going by what lies in the owner's sight. @param {Table} table @param {string} holder @param {string[]} cards */
function possible(table, holder, cards) {
  const own = ownHand(table);
  return cards.filter((card) => !table.face_up.includes(card) && (!own || own.includes(card) === (holder === table.me)));
}

/** @type {Flow} */
function* suggestion(table, asker) {
  const cards = yield* envelope(table);
  const start = `${asker} suggests ${cards.join(", ")}`;
  /** @type {string[]} */
  const replies = [];
  let [waiting, unshown] = [after(table, asker).filter((name) => name !== table.me || possible(table, name, cards).length > 0), cards];
  do {
    /** @type {string} */
    const shower = yield replies.length > 0 ? prompt("Who else showed?", waiting, DONE) : prompt("Who showed a card?", waiting, NOBODY, MISSED);
    if (shower === MISSED) return [start];
    if (shower === DONE || shower === NOBODY) break;
    const options = [asker, shower].includes(table.me ?? "") ? possible(table, shower, unshown) : [];
    const title = shower === table.me ? "Which did you show?" : `Which did ${shower} show?`;
    /** @type {string} */
    const card = options.length > 1 ? yield { ...prompt(title, options, UNSEEN), ...(shower === table.me && { ifUnanswered: start }) } : (options[0] ?? UNSEEN);
    replies.push(card === UNSEEN ? `${shower} shows` : `${shower} shows ${card}`);
    [waiting, unshown] = [waiting.filter((name) => name !== shower), unshown.filter((other) => other !== card)];
  } while (table.turns.everyone_shows && waiting.length > 0);
  return [`${start}: ${replies.join(", ") || "nobody shows"}`];
}

/** A group, then perhaps a second; a question card; or any cards. @param {Table} table @returns {Taps<import("./types.js").Cards>} */
function* subject(table) {
  const { counted, any_cards: anyCards } = table.turns;
  const name = counted.length > 0 ? yield prompt("About what?", counted.map((set) => set.name), OTHER) : OTHER;
  const first = counted.find((set) => set.name === name);
  if (!first) {
    const cards = yield* several("About which cards?", deckOf(table), anyCards ?? undefined);
    return { name: cards.join(", "), cards };
  }
  return yield* narrowed(table, first);
}

/** A group, or its overlap with a second. @param {Table} table @param {import("./types.js").Cards} first @returns {Taps<import("./types.js").Cards>} */
function* narrowed(table, first) {
  const pairs = table.turns.shown.filter((pair) => pair.cards.every((card) => first.cards.includes(card)));
  const both = pairs.length > 0 ? yield prompt("With a second group?", pairs.map((pair) => pair.name), `(Just ${first.name})`) : first.name;
  return pairs.find((pair) => pair.name === both) ?? first;
}

/** @type {Flow} */
function* draw(table, player) {
  const { turns, course } = table;
  const holder = turns.offer_in_hand ? player : "table";
  const count = course.to_draw?.holder === holder ? course.to_draw.count : 1;
  const stock = turns.counted.filter((set) => course.spent.every((spent) => spent.name !== set.name));
  /** @type {string[]} */
  const drawn = [];
  while (drawn.length < count) {
    const ways = [turns.free_choice && FREE_CHOICE, drawn.length > 0 && DONE].filter((way) => way !== false);
    const name = yield prompt("Which question was drawn?", stock.map((set) => set.name), ...ways);
    if (name === DONE) break;
    const first = stock.find((set) => set.name === name);
    drawn.push(first ? (yield* narrowed(table, first)).name : "free choice");
  }
  return [`${holder} draws ${drawn.join(" / ")}`];
}

/** @type {Flow} */
function* discard(table, player) {
  yield prompt(`Does ${player} swap all their questions?`, [], "(Yes, instead of asking)");
  return [`${player} discards`];
}

/** @type {Flow} */
function* question(table, asker) {
  const asked = yield prompt("Who was asked?", after(table, asker));
  const about = yield* subject(table);
  const size = table.players.find((player) => player.name === asked)?.size ?? 0;
  const count = yield prompt(`How many has ${asked}?`, upTo(Math.min(size, about.cards.length)));
  const line = `${asker} asks ${asked} about ${about.name}: ${count}`;
  if (count === "0" || !table.turns.shown.includes(about) || ![asker, asked].includes(table.me ?? "")) return [line];
  const choices = possible(table, asked, about.cards);
  const seen = choices.length <= Number(count) ? choices : yield* several(`Which did ${asked} show?`, choices, Number(count));
  return seen.length > 0 ? [line, `${asked} shows ${asker}: ${seen.join(", ")}`] : [line];
}

/** @type {Flow} */
function* poll(table, asker) {
  const group = yield prompt("About what?", table.turns.polled.map((set) => set.name));
  const lines = [];
  for (const asked of after(table, asker)) lines.push(`${asker} asks ${asked} about ${group}: ${yield prompt(`What has ${asked}?`, ["some", "none"])}`);
  return lines;
}

/** @type {Flow} */
function* accusation(table, accuser, guesses) {
  const isUnheard = table.turns.silent_accusations && accuser !== table.me;
  const ways = isUnheard ? [UNHEARD, ...guesses] : guesses;
  const choice = ways.length > 0 ? yield prompt("What was named?", [], ...ways, OTHER) : OTHER;
  if (choice === UNHEARD) return [`${accuser} accuses: ${yield prompt("And it was", ["right", "wrong"])}`];
  const cards = choice === OTHER ? yield* envelope(table) : [choice];
  return [`${accuser} accuses ${cards.join(", ")}: ${yield prompt("And it was", ["right", "wrong"])}`];
}

/** @type {Flow} */
function* peek(table, viewer) {
  const holder = yield prompt(`Whose card did ${viewer} see?`, table.holders.filter((name) => name !== viewer && name !== "table"));
  const card = [viewer, holder].includes(table.me ?? "") ? yield prompt("Which card?", possible(table, holder, deckOf(table)), UNSEEN) : UNSEEN;
  return [`${holder} shows ${viewer}: ${card === UNSEEN ? "1 card" : card}`];
}

/** @type {Flow} */
function* fact(table) {
  const holder = yield prompt("Whose cards does everyone learn of?", table.holders);
  const cards = yield* several("Which cards?", deckOf(table));
  if (cards.length === 1) return [`${holder} has ${(yield prompt(`Does ${holder} have ${cards[0]}?`, ["yes", "no"])) === "no" ? "none of " : ""}${cards[0]}`];
  const amount = yield prompt(`How many of those has ${holder}?`, ["all", "some", "none", ...upTo(cards.length - 1).slice(1)]);
  return [`${holder} has ${amount} of ${cards.join(", ")}`];
}

/** The entries that suit this game, the usual one first. @param {Table} table @returns {Entry[]} */
export function flowsOf({ turns, next, accuser, me }) {
  const hasOffers = turns.on_offer !== null && turns.counted.length > 0;
  const all = [
    turns.suggestions && { name: "Suggest", flow: suggestion, actor: next },
    (turns.counted.length > 0 || turns.any_cards !== null) && { name: "Ask", flow: question, actor: next },
    turns.polled.length > 0 && { name: "Ask all", flow: poll, actor: next },
    hasOffers && { name: "Draw", flow: draw, actor: me ?? accuser ?? next, isPublic: !turns.offer_in_hand },
    hasOffers && turns.offer_in_hand && { name: "Discard", flow: discard, actor: next },
    { name: "Accuse", flow: accusation, actor: accuser ?? next },
    { name: "Peek", flow: peek, actor: next },
    { name: "Has", flow: fact, actor: null, isPublic: true },
  ];
  return all.filter((entry) => entry !== false);
}

/**
 * The entry and the taps that put an advised question, up to its answer.
 * @param {Table} table
 * @param {{ask: string | null, cards: string[]}} advised
 */
export function tapsFor({ turns }, { ask, cards }) {
  /** @param {import("./types.js").Cards[]} sets @param {boolean} [wider] */
  const nameIn = (sets, wider) => sets.find((set) => (wider || set.cards.length === cards.length) && cards.every((card) => set.cards.includes(card)))?.name;
  const [polled, counted, shown, around] = [nameIn(turns.polled), nameIn(turns.counted), nameIn(turns.shown), nameIn(turns.counted, true)];
  if (ask === null) return polled ? { kind: "Ask all", taps: [polled] } : { kind: "Suggest", taps: cards };
  return { kind: "Ask", taps: counted ? [ask, counted] : shown && around ? [ask, around, shown] : [ask] };
}
