// What to ask, whether to accuse, and who is close.

import { aside, box, button, el, messageOf, percent, toggles } from "./dom.js";
import { openEntry } from "./entry.js";
import { tapsFor } from "./flows.js";
import { answer } from "./send.js";
import { ownHand } from "./table.js";

/**
 * @typedef {{ask: string | null, cards: string[], text: string, bits: number, solves: number, sampled: number[] | null}} Question
 * @typedef {{next: string | null, verdict: {title: string, text: string}, remarks: import("./types.js").Message[],
 *   questions: Question[], last_question: Question | null,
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
    summary.textContent = `${label}: ${chosen.join(" / ") || (suggestions ? "any" : "as recorded")}`;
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

/** @param {import("./types.js").Case} game @param {Advice} advice */
function cards(game, advice) {
  const { table } = game;
  const { next, verdict, remarks, questions, last_question: lastQuestion, reason, rooms, show, accuse, rivals, seen } = advice;
  const readsRivals = table.turns.suggestions && table.events.length > 0;
  /** @param {Question} question */
  const enter = (question) => openEntry(game, { actor: table.me ?? undefined, ...tapsFor(table, question) });
  const items = questions.map((question) => {
    const { text, bits, solves, sampled } = question;
    const worth = el("small", {}, `${sampled ? "About " : ""}${bits.toFixed(2)} bits${solves > 0 ? `, solves it ${percent(solves)}% of the time` : ""}`);
    return el("li", { className: "question" }, button([text, worth], () => enter(question)));
  });
  const standing = remarks.filter(({ code }) => !code.startsWith("show")).map(({ text }) => text).join(" ");
  const isDrawMissing = remarks.some(({ code }) => code.startsWith("offer_")) && table.turns.counted.length > 0;
  const order = `One bit halves the field. The order also allows for ${readsRivals ? "how the others play" : "what an answer tells about other cards"}. Tap a question to enter it.`;
  const close = Object.entries(rivals).map(([name, certain]) =>
    box("row", el("span", { className: "share" }, `${percent(certain)}%`), el("p", { className: "grow" }, name, seen[name].length > 0 && el("small", {}, ` has seen your ${seen[name].join(", ")}`))),
  );
  return [
    show && box("verdict", el("h3", {}, `Show ${show}`)),
    box("verdict stack", el("h3", {}, verdict.title), el("p", {}, verdict.text), lastQuestion && button(lastQuestion.text, () => enter(lastQuestion))),
    standing && box("card stack", el("p", {}, standing), isDrawMissing && button("Record what is drawn", () => openEntry(game, { kind: "Draw" }))),
    questions.length > 0 && !accuse.certain && box("card stack", el("ol", { className: "plain" }, items), reason && el("p", {}, reason), rooms.length > 0 && el("p", {}, `Worth walking to: ${rooms.join(", ")}`), aside(order)),
    next !== null && box("card", el("h3", {}, "Could already know"), close, aside("Sampled, to within about 3 points.")),
  ].filter((card) => card instanceof HTMLElement);
}
