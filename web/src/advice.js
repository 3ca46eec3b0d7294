// What to ask, whether to accuse, and who is close.

import { aside, box, button, el, messageOf, percent, toggles } from "./dom.js";
import { openEntry } from "./entry.js";
import { tapsFor } from "./flows.js";
import { answer } from "./send.js";
import { ownHand } from "./table.js";

/**
 * @typedef {{playing: boolean,
 *   questions: {ask: string | null, cards: string[], text: string, bits: number, solves: number, sampled: number[] | null}[],
 *   reason: string | null, rooms: string[], show: string | null,
 *   accuse: {cards: string[], chance: number, certain: boolean, now: boolean},
 *   rivals: Record<string, number>, seen: Record<string, string[]>}} Advice
 */

/** The rooms in reach, or the questions on offer. They are kept from one turn to the next. @type {Set<string>} */
const within = new Set();

/** @param {import("./types.js").Case} game */
export function advicePanel(game) {
  const { log, table } = game;
  if (!ownHand(table)) return el("p", { className: "card" }, "Advice is for a player. Give your seat and hand under History, Edit the set-up.");
  const { suggestions, counted, shown } = table.turns;
  const offers = suggestions ? table.rooms : [...counted, ...shown].map((set) => set.name);
  const result = el("div", { className: "stack", ariaLive: "polite" }, aside("Thinking…"));
  const [summary, label] = [el("summary"), suggestions ? "Rooms in reach" : "Questions on offer"];
  let asked = 0;
  const ask = async () => {
    const [turn, chosen] = [++asked, offers.filter((name) => within.has(name))];
    summary.textContent = `${label}: ${chosen.join(" / ") || "any"}`;
    result.ariaBusy = "true";
    const advice = answer({ command: "advise", log, [suggestions ? "rooms" : "among"]: chosen });
    const content = await advice.then((advice) => cards(game, advice), (error) => [el("p", {}, messageOf(error))]);
    game.advised = await advice.then(({ accuse }) => accuse.cards, () => undefined);
    if (turn !== asked) return;
    result.replaceChildren(...content);
    result.ariaBusy = "false";
  };
  ask();
  const filter = el("details", {}, summary, box("chips", toggles(offers, within, ask)));
  return box("stack", el("h2", {}, "Advice"), offers.length > 0 && filter, result);
}

/** Whether to accuse. @param {Advice} advice @param {boolean} readsRivals */
function accusation({ playing, accuse: { cards, chance, certain, now } }, readsRivals) {
  const odds = `${cards.join(", ")}, in ${percent(chance)}% of the deals.`;
  if (certain) return [now ? "Accuse" : "Solved", `${cards.join(", ")}. It is certain.`];
  if (!playing) return ["You are out", "You take no more turns, but go on answering."];
  if (now) return ["Gamble now", `${odds} A rival may well finish before your next turn.`];
  return ["Do not accuse yet", `Best guess${readsRivals ? ", allowing for how the others play" : ""}: ${odds}`];
}

/** @param {import("./types.js").Case} game @param {Advice} advice */
function cards(game, advice) {
  const [{ table }, { playing, questions, reason, rooms, show, accuse, rivals, seen }] = [game, advice];
  const readsRivals = table.turns.suggestions && table.events.length > 0;
  const [heading, detail] = accusation(advice, readsRivals);
  const items = questions.map((question) => {
    const { text, bits, solves, sampled } = question;
    const worth = el("small", {}, `${sampled ? "About " : ""}${bits.toFixed(2)} bits${solves > 0 ? `, solves it ${percent(solves)}% of the time` : ""}`);
    return el("li", { className: "question" }, button([text, worth], () => openEntry(game, { actor: table.me ?? undefined, ...tapsFor(table, question) })));
  });
  const order = `One bit halves the field. The order also allows for ${readsRivals ? "how the others play" : "what an answer tells about other cards"}. Tap a question to enter it.`;
  const close = Object.entries(rivals).map(([name, certain]) =>
    box("row", el("span", { className: "share" }, `${percent(certain)}%`), el("p", { className: "grow" }, name, seen[name].length > 0 && el("small", {}, ` has seen your ${seen[name].join(", ")}`))),
  );
  return [
    show && box("verdict", el("h3", {}, `Show ${show}`)),
    box("verdict stack", el("h3", {}, heading), el("p", {}, detail)),
    playing && !accuse.certain && box("card stack", el("ol", { className: "plain" }, items), reason && el("p", {}, reason), rooms.length > 0 && el("p", {}, `Worth walking to: ${rooms.join(", ")}`), aside(order)),
    box("card", el("h3", {}, "Could already know"), close, aside("Sampled, to within about 3 points.")),
  ].filter((card) => card instanceof HTMLElement);
}
