// Sets a table up, one short form at a time. The engine checks each by reading the header so far.

import { aside, box, button, el } from "./dom.js";
import { openLog } from "./home.js";
import { above, commentOf, headerEnd, lineOf, replacing } from "./log-text.js";
import { answer, readTable, send } from "./send.js";
import { loadGame, recall, remember } from "./store.js";
import { ownHand } from "./table.js";
import { saveEdit } from "./undo.js";
import { cardsForm, wizard } from "./wizard.js";

/**
 * @typedef {import("./types.js").Table} Table
 * @typedef {import("./wizard.js").Form} Form
 * @typedef {{rules: string, names: string[], were: (string | undefined)[], me: string | null, pile: number,
 *   odd: string, sizes: number[], faceUp: string[], hand: string[]}} Draft
 *   `were` has the name that each player came to the form with, which outlasts a move or a new name.
 * @typedef {(header: string, draft: Draft) => Promise<void>} Finish
 */

const OWN_DECK = "cards Who: Ada, Kai, Zoe\ncards What: Cup, Fork, Pan\ncards Where: Attic, Barn, Cellar";

/** @param {Draft} draft @param {string[]} more */
function header({ rules, names, sizes, pile, faceUp }, ...more) {
  const players = names.map((name, seat) => (sizes.length > 0 ? `${name} (${sizes[seat]})` : name));
  const odd = [faceUp.length > 0 && `face up: ${faceUp.join(", ")}`, pile > 0 && `face down: ${pile}`];
  return [rules.trim(), `players: ${players.join(", ")}`, ...odd.filter(Boolean), ...more].join("\n");
}

/** Line numbers, and fixes that quote a log, mean nothing in a form. @param {string} log @returns {Promise<Table>} */
async function check(log) {
  const reply = await send({ command: "table", log });
  if (!reply.error) return reply;
  /** @param {import("./types.js").Problem} problem */
  const plain = ({ message, fix }) => `${message[0].toUpperCase()}${message.slice(1)}${fix && !fix.includes("`") ? ` (${fix})` : ""}.`;
  throw new Error(reply.problems?.map(plain).join("\n") || reply.error);
}

/** @param {string} text @param {HTMLElement} field */
const labelled = (text, field) => el("label", {}, text, field);

/** @param {[string, string][]} options value and label @param {string} value */
const select = (options, value) => el("select", {}, options.map(([own, label]) => el("option", { value: own, selected: own === value }, label)));

/** @param {Draft} draft @param {Finish} finish @returns {Promise<Form>} */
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
  const names = () => Array.from(seats.querySelectorAll("input"), (input) => ({ name: input.value.trim(), was: input.dataset.was }));
  /** @param {{name: string, was?: string}[]} all */
  const seat = (all) => {
    const rows = all.map(({ name: value, was }, place) => {
      const input = el("input", { value, className: "grow", ariaLabel: `Player ${place + 1}`, placeholder: `Player ${place + 1}`, autocomplete: "off" });
      if (was) input.dataset.was = was;
      return box(
        "row",
        input,
        button("↑", () => seat(names().toSpliced(place - 1, 2, names()[place], names()[place - 1])), { ariaLabel: `Move player ${place + 1} up`, disabled: place === 0 }),
        button("✕", () => seat(names().toSpliced(place, 1)), { ariaLabel: `Remove player ${place + 1}` }),
      );
    });
    seats.replaceChildren(...rows);
  };
  const add = () => {
    seat([...names(), { name: "" }]);
    seats.lastElementChild?.querySelector("input")?.focus();
  };
  seat(draft.names.map((name) => ({ name, was: name })));
  const odd = select([["", "As the game says"], ["dealt", "Dealt"], ["face up", "Face up"], ["face down", "Face down"]], draft.odd);
  const pile = el("input", { type: "number", min: "0", value: String(draft.pile) });
  const next = async () => {
    const seated = names().filter(({ name }) => name);
    const sizes = seated.map(({ was }) => draft.sizes[draft.names.indexOf(was ?? "")]);
    const isSameDeal = seated.length === draft.sizes.length && sizes.every(Number.isInteger) && Number(pile.value) === draft.pile;
    const players = { names: seated.map(({ name }) => name), were: seated.map(({ was }) => was), sizes: isSameDeal ? sizes : [] };
    const me = seated.find(({ was }) => was === draft.me)?.name ?? (draft.me && "?");
    const chosen = { ...draft, ...players, me, rules: game.value || rules.value, odd: odd.value, pile: Number(pile.value) };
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

/** @param {Draft} draft @param {Draft} asEntered @param {Finish} finish @returns {Promise<Form>} */
async function viewerForm(draft, asEntered, finish) {
  const table = await check(header(draft));
  const viewer = select([...table.players.map(({ name }) => /** @type {[string, string]} */ ([name, name])), ["", "Nobody: I am watching"]], draft.me ?? "");
  /** @param {string[]} more */
  const done = async (...more) => {
    remember("table", { rules: draft.rules, names: draft.names, odd: draft.odd, pile: asEntered.pile, me: viewer.value });
    await finish(header(draft, ...more), { ...draft, me: viewer.value });
    return null;
  };
  const next = async () => {
    const me = table.players.find((player) => player.name === viewer.value);
    return me ? cardsForm("Your cards", table, me.size, draft.hand, (hand) => done(`me: ${me.name}`, `hand: ${hand.join(", ") || "none"}`)) : done();
  };
  return { title: "Who are you?", fields: [labelled("This is the notepad of", viewer)], next };
}

/** A set-up that was left half done, to come back to. @type {HTMLElement | null} */
let unfinished = null;

export async function newGameScreen() {
  const draft = { rules: "game: clue", names: ["", "", ""], me: "?", pile: 0, odd: "", ...recall("table"), were: [], sizes: [], faceUp: [], hand: [] };
  /** @type {Finish} */
  const start = (lines) => openLog(`format: 1\n${lines}\n\n`).then(() => void (unfinished = null));
  return (unfinished ??= wizard(await tableForm(draft, start)));
}

/** The same forms for a game under way. Its turns, and any other hands, stay with their players. @param {string} id */
export async function editSetupScreen(id) {
  const { log } = await loadGame(id);
  const table = await readTable(log);
  const { rules, me, players, face_up: faceUp, face_down: pile } = table;
  const [names, sizes] = [players.map((player) => player.name), players.map((player) => player.size)];
  const hand = ownHand(table) ?? [];
  const remarks = above(log, headerEnd(log, table) + 1).match(/^\s*#.*$/gm) ?? [];
  /** @type {Finish} */
  const save = async (lines, draft) => {
    /** @type {Table} */
    const renamed = await answer({ command: "table", log, names: names.map((name) => draft.names[draft.were.indexOf(name)] ?? name) });
    const others = renamed.players.filter(({ name, hand }) => hand && ![renamed.me, draft.me].includes(name) && draft.names.includes(name));
    const hands = others.map(({ name, hand }) => `hand ${name}: ${hand?.join(", ") || "none"}`);
    const turns = renamed.events.filter(({ text }, index) => text !== table.events[index].text);
    const edits = turns.map(({ line, text }) => replacing(log, line, line, [text + commentOf(lineOf(log, line))]));
    edits.push(replacing(log, 1, headerEnd(log, table), [...remarks, "format: 1", lines, ...hands, ""]));
    /** @param {string} text */
    const edit = (text) => edits.reduce((edited, next) => next(edited), text);
    await readTable(edit(log));
    await saveEdit(id, edit);
    location.replace(`#game/${id}`);
  };
  return wizard(await tableForm({ rules, me, pile, faceUp, hand, names, were: names, sizes, odd: faceUp.length > 0 ? "face up" : "dealt" }, save));
}

/** The form for another player's hand. @param {string} id @param {number} seat */
export async function handScreen(id, seat) {
  const { log } = await loadGame(id);
  const table = await readTable(log);
  const { name, size } = table.players[seat];
  /** @param {string[]} cards */
  const save = async (cards) => {
    const end = above(log, headerEnd(log, table) + 1).trimEnd().split("\n").length;
    const edit = replacing(log, end, end, [lineOf(log, end), `hand ${name}: ${cards.join(", ") || "none"}`]);
    await check(edit(log));
    await saveEdit(id, edit);
    location.replace(`#game/${id}/review`);
    return null;
  };
  return wizard(cardsForm(`${name}'s cards`, table, size, [], save));
}
