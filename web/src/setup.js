// Sets a table up, one short form at a time. The engine checks each by reading the header so far.

import { aside, box, button, el, messageOf, toggles } from "./dom.js";
import { openLog } from "./home.js";
import { above, headerEnd, replacing } from "./log-text.js";
import { answer, readTable } from "./send.js";
import { changeGame, loadGame, recall, remember } from "./store.js";

/**
 * @typedef {import("./types.js").Table} Table
 * @typedef {{rules: string, names: string[], me: string | null, pile: number, odd: string, sizes: number[],
 *   faceUp: string[], hand: string[]}} Draft
 * @typedef {{title: string, fields: import("./dom.js").Child[], next: () => Promise<Form | null>}} Form
 */

const OWN_DECK = "cards Who: Ada, Kai, Zoe\ncards What: Cup, Fork, Pan\ncards Where: Attic, Barn, Cellar";

/** @param {Draft} draft @param {string[]} more */
function header({ rules, names, sizes, pile, faceUp }, ...more) {
  const players = names.map((name, seat) => (sizes.length > 0 ? `${name} (${sizes[seat]})` : name));
  const odd = [faceUp.length > 0 && `face up: ${faceUp.join(", ")}`, pile > 0 && `face down: ${pile}`];
  return [rules.trim(), `players: ${players.join(", ")}`, ...odd.filter(Boolean), ...more].join("\n");
}

/** The engine's line numbers mean nothing in a form. @param {string} log */
const check = (log) => readTable(log).catch((error) => Promise.reject(new Error(messageOf(error).replace(/^line \d+: /gm, ""))));

/** @param {string} text @param {HTMLElement} field */
const labelled = (text, field) => el("label", {}, text, field);

/** @param {[string, string][]} options value and label @param {string} value */
const select = (options, value) => el("select", {}, options.map(([own, label]) => el("option", { value: own, selected: own === value }, label)));

/** @param {Draft} draft @param {(header: string) => Promise<void>} finish @returns {Promise<Form>} */
async function tableForm(draft, finish) {
  /** @type {{games: {name: string, about: string}[]}} */
  const { games } = await answer({ command: "games" });
  const builtIn = games.map(({ name, about }) => /** @type {[string, string]} */ ([`game: ${name}`, about]));
  const isOwn = builtIn.every(([line]) => line !== draft.rules);
  const game = select([...builtIn, ["", "Own deck or house rules"]], isOwn ? "" : draft.rules);
  const rules = el("textarea", { value: isOwn ? draft.rules : OWN_DECK, rows: 5, spellcheck: false });
  const own = Object.assign(labelled("The deck and rules, as in a log's header", rules), { hidden: !isOwn });
  game.onchange = () => (own.hidden = game.value !== "");
  const seats = box("stack");
  const names = () => Array.from(seats.querySelectorAll("input"), (input) => input.value.trim());
  /** @param {string[]} all */
  const seat = (all) => {
    const rows = all.map((value, place) =>
      box(
        "row",
        el("input", { value, className: "grow", ariaLabel: `Player ${place + 1}`, placeholder: `Player ${place + 1}`, autocomplete: "off" }),
        button("↑", () => seat(names().toSpliced(place - 1, 2, names()[place], names()[place - 1])), { ariaLabel: `Move player ${place + 1} up`, disabled: place === 0 }),
        button("✕", () => seat(names().toSpliced(place, 1)), { ariaLabel: `Remove player ${place + 1}` }),
      ),
    );
    seats.replaceChildren(...rows);
  };
  const add = () => {
    seat([...names(), ""]);
    seats.lastElementChild?.querySelector("input")?.focus();
  };
  seat(draft.names);
  const odd = select([["", "As the game says"], ["dealt", "Dealt"], ["face up", "Face up"], ["face down", "Face down"]], draft.odd);
  const pile = el("input", { type: "number", min: "0", value: String(draft.pile) });
  const next = async () => {
    const chosen = { ...draft, rules: game.value || rules.value, names: names().filter(Boolean), odd: odd.value, pile: Number(pile.value) };
    if (chosen.names.some((name) => /[,;#()]/.test(name))) throw new Error("A name cannot hold , ; # or brackets.");
    const dealt = await check(header({ ...chosen, sizes: [], faceUp: [], pile: 0 }, `face down: ${chosen.pile}`));
    return oddCardsForm(chosen, dealt, (settled) => viewerForm(settled, chosen, finish));
  };
  const more = el("details", {}, el("summary", {}, "Cards that are not dealt"), box("stack", labelled("Odd cards", odd), labelled("Cards put face down first", pile)));
  return { title: "The table", fields: [labelled("Game", game), own, el("h3", {}, "Players, in the order of play"), seats, button("Add a player", add), more], next };
}

/** @param {Draft} draft @param {Table} dealt @param {(draft: Draft) => Promise<Form>} then @returns {Promise<Form>} */
async function oddCardsForm(draft, dealt, then) {
  const [rule, even] = [draft.odd || dealt.odd_cards, { ...draft, sizes: [], faceUp: [] }];
  const known = draft.sizes.length === draft.names.length ? draft.sizes : dealt.players.map((player) => player.size);
  if (rule === "face up" && dealt.odd > 0) return cardsForm("Which cards lie face up?", dealt, dealt.odd, draft.faceUp, (faceUp) => then({ ...even, faceUp }));
  if (rule === "face down" || new Set(known).size === 1) return then({ ...even, pile: draft.pile + dealt.odd });
  const sizes = known.map((size) => el("input", { type: "number", min: "0", value: String(size) }));
  const fields = [aside("The hands are unequal. Check who has how many: wrong sizes give wrong deductions."), box("choices", sizes.map((size, seat) => labelled(draft.names[seat], size)))];
  return { title: "Hand sizes", fields, next: () => then({ ...even, sizes: sizes.map((size) => Number(size.value)) }) };
}

/** @param {Draft} draft @param {Draft} asEntered @param {(header: string) => Promise<void>} finish @returns {Promise<Form>} */
async function viewerForm(draft, asEntered, finish) {
  const table = await check(header(draft));
  const viewer = select([...table.players.map(({ name }) => /** @type {[string, string]} */ ([name, name])), ["", "Nobody: I am watching"]], draft.me ?? "");
  /** @param {string[]} more */
  const done = async (...more) => {
    remember("table", { rules: draft.rules, names: draft.names, odd: draft.odd, pile: asEntered.pile, me: viewer.value });
    await finish(header(draft, ...more));
    return null;
  };
  const next = async () => {
    const me = table.players.find((player) => player.name === viewer.value);
    return me ? cardsForm("Your cards", table, me.size, draft.hand, (hand) => done(`me: ${me.name}`, `hand: ${hand.join(", ") || "none"}`)) : done();
  };
  return { title: "Who are you?", fields: [labelled("This is the notepad of", viewer)], next };
}

/** @param {string} title @param {Table} table @param {number} count @param {string[]} start @param {(cards: string[]) => Promise<Form | null>} then @returns {Form} */
function cardsForm(title, table, count, start, then) {
  const free = table.kinds.map(({ name, cards }) => ({ name, cards: cards.filter((card) => !table.face_up.includes(card)) }));
  const [chosen, tally] = [new Set(start.filter((card) => free.some((kind) => kind.cards.includes(card)))), el("p", { role: "status" })];
  const recount = () => (tally.textContent = `${chosen.size} of ${count} chosen`);
  recount();
  const kinds = free.flatMap(({ name, cards }) => [el("h3", {}, name), box(cards.every((card) => card.length < 4) ? "choices short" : "choices", toggles(cards, chosen, recount))]);
  return { title, fields: [...kinds, tally], next: () => (chosen.size === count ? then([...chosen]) : Promise.reject(new Error(`Choose ${count}.`))) };
}

/** Shows each form in turn. Going back finds a form as it was left. @param {Form} first */
function wizard(first) {
  const page = box("page");
  /** @param {Form[]} trail */
  const show = ([form, ...earlier]) => {
    const [title, error] = [el("h2", { tabIndex: -1 }, form.title), el("p", { className: "error", role: "alert" })];
    const back = button("Back", () => (earlier.length > 0 ? show(earlier) : history.back()));
    const submit = el("button", { className: "primary grow" }, "Next");
    /** @param {Event} event */
    const onsubmit = async (event) => {
      event.preventDefault();
      submit.disabled = true;
      await form.next().then((next) => next && show([next, form, ...earlier]), (reason) => (error.textContent = messageOf(reason)));
      submit.disabled = false;
    };
    page.replaceChildren(el("form", { className: "stack", onsubmit }, title, form.fields, error, box("row", back, submit)));
    title.focus();
  };
  show([first]);
  return page;
}

export async function newGameScreen() {
  const names = ["", "", ""];
  const draft = { rules: "game: clue", names, me: "?", pile: 0, odd: "", ...recall("table"), sizes: [], faceUp: [], hand: [] };
  return wizard(await tableForm(draft, (lines) => openLog(`format: 1\n${lines}\n\n`)));
}

/** The same forms for a game under way. Its turns, and any other hands, stay. @param {string} id */
export async function editSetupScreen(id) {
  const { log } = await loadGame(id);
  const table = await readTable(log);
  const { rules, me, players, face_up: faceUp, face_down: pile } = table;
  const hand = players.find((player) => player.name === me)?.hand ?? [];
  const draft = { rules, me, pile, faceUp, hand, odd: faceUp.length > 0 ? "face up" : "dealt", names: players.map((player) => player.name), sizes: players.map((player) => player.size) };
  const others = players.filter((player) => player.name !== me).flatMap(({ name, hand }) => (hand ? [`hand ${name}: ${hand.join(", ")}`] : []));
  const remarks = above(log, headerEnd(log, table) + 1).match(/^\s*#.*$/gm) ?? [];
  return wizard(
    await tableForm(draft, async (lines) => {
      const edit = replacing(log, 1, headerEnd(log, table), [...remarks, "format: 1", lines, ...others, ""]);
      await readTable(edit(log));
      await changeGame(id, edit);
      location.replace(`#game/${id}`);
    }),
  );
}
