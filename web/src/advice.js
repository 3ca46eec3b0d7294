// What to ask, whether to accuse, and who is close.

import { aside, box, el, messageOf, percent, toggles } from "./dom.js";
import { answer } from "./send.js";

/**
 * @typedef {{questions: {text: string, bits: number, solves: number, sampled: number[] | null}[],
 *   reason: string | null, rooms: string[], show: string | null,
 *   accuse: {cards: string[], chance: number, certain: boolean, now: boolean},
 *   rivals: Record<string, number>, seen: Record<string, string[]>}} Advice
 */

/** The rooms in reach, or the questions on offer. They are kept from one turn to the next. @type {Set<string>} */
const within = new Set();

/** @param {import("./types.js").Case} game */
export function advicePanel(game) {
  const { log, table } = game;
  if (!table.players.some(({ name, hand }) => name === table.me && hand)) return el("p", { className: "card" }, "Advice is for a player. Give your seat and hand under History, Edit the set-up.");
  const { suggestions, counted, shown } = table.turns;
  const offers = suggestions ? table.rooms : [...counted, ...shown].map((set) => set.name);
  const result = el("div", { className: "stack", ariaLive: "polite" }, aside("Thinking…"));
  let asked = 0;
  const ask = async () => {
    const [turn, chosen] = [++asked, offers.filter((name) => within.has(name))];
    result.ariaBusy = "true";
    const advice = answer({ command: "advise", log, [suggestions ? "rooms" : "among"]: chosen });
    const content = await advice.then(cards, (error) => [el("p", {}, messageOf(error))]);
    game.advised = await advice.then(({ accuse }) => accuse.cards, () => undefined);
    if (turn !== asked) return;
    result.replaceChildren(...content);
    result.ariaBusy = "false";
  };
  ask();
  const filter = el("details", { open: offers.some((name) => within.has(name)) }, el("summary", {}, suggestions ? "Rooms in reach" : "Questions on offer"), box("chips", toggles(offers, within, ask)));
  return box("stack", el("h2", {}, "Advice"), offers.length > 0 && filter, result);
}

/** @param {Advice} advice */
function cards({ questions, reason, rooms, show, accuse, rivals, seen }) {
  const [named, chance] = [accuse.cards.join(", "), accuse.certain ? "It is certain" : `${percent(accuse.chance)}% of the deals have it`];
  const items = questions.map(({ text, bits, solves, sampled }) =>
    el("li", { className: "question" }, text, el("small", {}, `${sampled ? "About " : ""}${bits.toFixed(2)} bits${solves > 0 ? `, solves it ${percent(solves)}% of the time` : ""}`)),
  );
  const close = Object.entries(rivals).map(([name, certain]) =>
    box("row", el("span", { className: "share" }, `${percent(certain)}%`), el("p", { className: "grow" }, name, seen[name].length > 0 && el("small", {}, ` has seen your ${seen[name].join(", ")}`))),
  );
  return [
    show && box("verdict", el("h3", {}, `Show ${show}`)),
    box("verdict stack", el("h3", {}, accuse.now ? (accuse.certain ? "Accuse" : "Gamble now") : accuse.certain ? "Solved" : "Do not accuse yet"), el("p", {}, `${accuse.now ? "" : "Best guess, from how the others play: "}${named}. ${chance}.`)),
    !accuse.certain && box("card stack", el("ol", { className: "plain" }, items), reason && aside(`${reason} The order also allows for how the others play.`), rooms.length > 0 && el("p", {}, `Worth walking to: ${rooms.join(", ")}`)),
    box("card", el("h3", {}, "Could already know"), close, aside("Sampled, to within about 3 points.")),
  ].filter((card) => card instanceof HTMLElement);
}
