// Each kind of entry as a run of taps. A flow yields what to choose among, is given the choice, and returns
// the log's new lines. What is on offer comes from the engine's description of the table.

/**
 * @typedef {import("./types.js").Table} Table
 * @typedef {{value: string, wide?: boolean}} Option
 * @typedef {{title: string, options: Option[], ifUnanswered?: string}} Prompt
 *   `ifUnanswered` is a suggestion that the owner has yet to answer, to get advice on.
 * @typedef {(table: Table, actor: string, guesses: string[]) => Taps<string[]>} Flow
 */
/** @template T @typedef {Generator<Prompt, T, string>} Taps */

// Brackets keep these apart from any name.
const [DONE, NOBODY, UNSEEN, OTHER] = ["(Done)", "(Nobody)", "(I did not see)", "(Something else)"];

/** @param {string} title @param {string[]} values @param {string[]} ways out, shown full width @returns {Prompt} */
const prompt = (title, values, ...ways) => ({ title, options: [...values.map((value) => ({ value })), ...ways.map((value) => ({ value, wide: true }))] });

/** @param {number} most */
const upTo = (most) => Array.from({ length: most + 1 }, (_, count) => String(count));

/** @param {Table} table */
const deckOf = (table) => table.kinds.flatMap((kind) => kind.cards);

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

/** Those of `cards` that the notepad's owner holds. @param {Table} table @param {string[]} cards */
const mine = (table, cards) => cards.filter((card) => table.players.find((player) => player.name === table.me)?.hand?.includes(card));

/** @type {Flow} */
function* suggestion(table, asker) {
  const cards = yield* envelope(table);
  const start = `${asker} suggests ${cards.join(", ")}`;
  /** @type {string[]} */
  const replies = [];
  let waiting = after(table, asker);
  do {
    /** @type {string} */
    const shower = yield prompt(replies.length > 0 ? "Who else showed?" : "Who showed a card?", waiting, replies.length > 0 ? DONE : NOBODY);
    if (shower === NOBODY) return [`${start}: nobody shows`];
    if (shower === DONE) break;
    const options = shower === table.me ? mine(table, cards) : asker === table.me ? cards : [];
    const title = shower === table.me ? "Which did you show?" : `Which did ${shower} show?`;
    /** @type {string} */
    const card = options.length > 1 ? yield { ...prompt(title, options, UNSEEN), ...(shower === table.me && { ifUnanswered: start }) } : (options[0] ?? UNSEEN);
    replies.push(card === UNSEEN ? `${shower} shows` : `${shower} shows ${card}`);
    waiting = waiting.filter((name) => name !== shower);
  } while (table.turns.everyone_shows && waiting.length > 0);
  return [`${start}: ${replies.join(", ") || "nobody shows"}`];
}

/** A group, then perhaps a second; a question card; or any cards. @param {Table} table @returns {Taps<import("./types.js").Cards>} */
function* subject(table) {
  const { counted, shown, any_cards: anyCards } = table.turns;
  const name = counted.length > 0 ? yield prompt("About what?", counted.map((set) => set.name), OTHER) : OTHER;
  const first = counted.find((set) => set.name === name);
  if (!first) {
    const cards = yield* several("About which cards?", deckOf(table), anyCards ?? undefined);
    return { name: cards.join(", "), cards };
  }
  const pairs = shown.filter((pair) => pair.cards.every((card) => first.cards.includes(card)));
  const both = pairs.length > 0 ? yield prompt("With a second group?", pairs.map((pair) => pair.name), `(Just ${name})`) : name;
  return pairs.find((pair) => pair.name === both) ?? first;
}

/** @type {Flow} */
function* question(table, asker) {
  const asked = yield prompt("Who was asked?", after(table, asker));
  const about = yield* subject(table);
  const size = table.players.find((player) => player.name === asked)?.size ?? 0;
  const count = yield prompt(`How many has ${asked}?`, upTo(Math.min(size, about.cards.length)));
  const line = `${asker} asks ${asked} about ${about.name}: ${count}`;
  if (count === "0" || !table.turns.shown.includes(about) || ![asker, asked].includes(table.me ?? "")) return [line];
  const seen = asked === table.me ? mine(table, about.cards) : yield* several(`Which did ${asked} show?`, about.cards, Number(count));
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
  const choice = guesses.length > 0 ? yield prompt("What was named?", [], ...guesses, OTHER) : OTHER;
  const cards = choice === OTHER ? yield* envelope(table) : [choice];
  return [`${accuser} accuses ${cards.join(", ")}: ${yield prompt("And it was", ["right", "wrong"])}`];
}

/** @type {Flow} */
function* peek(table, viewer) {
  const holder = yield prompt(`Whose card did ${viewer} see?`, table.holders.filter((name) => name !== viewer && name !== "table"));
  const card = [viewer, holder].includes(table.me ?? "") ? yield prompt("Which card?", holder === table.me ? mine(table, deckOf(table)) : deckOf(table), UNSEEN) : UNSEEN;
  return [`${holder} shows ${viewer}: ${card === UNSEEN ? "1 card" : card}`];
}

/** @type {Flow} */
function* fact(table) {
  const holder = yield prompt("Everyone learns about", table.holders);
  const cards = yield* several("Which cards?", deckOf(table));
  const amount = yield prompt(`${holder} has`, cards.length > 1 ? ["all", "some", "none", ...upTo(cards.length - 1).slice(1)] : ["it", "none"]);
  return [`${holder} has ${amount === "it" ? "" : `${amount} of `}${cards.join(", ")}`];
}

/** The entries that suit this game, the usual one first. @param {Table} table @returns {[string, Flow][]} */
export function flowsOf({ turns }) {
  /** @type {[string, Flow, boolean][]} */
  const all = [
    ["Suggest", suggestion, turns.suggestions],
    ["Ask", question, turns.counted.length > 0 || turns.any_cards !== null],
    ["Ask all", poll, turns.polled.length > 0],
    ["Accuse", accusation, true],
    ["Peek", peek, true],
    ["Has", fact, true],
  ];
  return all.filter((entry) => entry[2]).map(([name, flow]) => [name, flow]);
}
