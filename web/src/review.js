// How each known hand's possible envelopes fell.

import { aside, box, button, el, messageOf, shape } from "./dom.js";
import { lineOf } from "./log-text.js";
import { answer } from "./send.js";

/**
 * @typedef {{line: number, envelopes: number | null}} Moment
 * @typedef {{turns_after: number, progress: Moment[], most_telling: number[], unrecorded: number[]}} PlayerReview
 * @typedef {{first_certain: Record<string, number | null>, players: Record<string, PlayerReview>}} Review
 */

const [LEFT, RIGHT, TOP, BOTTOM] = [34, 312, 10, 110];

/** Steps down on a log scale, so that each halving is as tall as any other. @param {Moment[]} progress */
function chart(progress) {
  const counts = progress.flatMap(({ envelopes }) => envelopes ?? []);
  const most = Math.max(2, ...counts);
  /** @param {number} count */
  const y = (count) => BOTTOM - ((BOTTOM - TOP) * Math.log(count)) / Math.log(most);
  /** @param {number} index */
  const x = (index) => LEFT + ((RIGHT - LEFT) * index) / counts.length;
  const points = counts.map((count, index) => `${x(index)},${y(count)} ${x(index + 1)},${y(count)}`).join(" ");
  const levels = [...new Set([1, Math.round(Math.sqrt(most)), most])].flatMap((count) => [
    shape("line", { class: "axis", x1: LEFT, x2: RIGHT, y1: y(count), y2: y(count) }),
    shape("text", { x: LEFT - 4, y: y(count) + 3, "text-anchor": "end" }, String(count)),
  ]);
  const ends = [shape("text", { x: LEFT, y: 126 }, "start"), shape("text", { x: RIGHT, y: 126, "text-anchor": "end" }, `line ${progress.at(-1)?.line}`)];
  const label = `Possible envelopes fell from ${counts[0]} to ${counts.at(-1)}`;
  return shape("svg", { class: "chart", viewBox: "0 0 320 130", role: "img", "aria-label": label }, ...levels, ...ends, shape("polyline", { points }));
}

/** @param {import("./types.js").Case} game @param {string} name @param {number | null} first @param {PlayerReview} review */
function playerCard({ log, table }, name, first, { progress, turns_after: wasted, most_telling: telling, unrecorded }) {
  const when = first === null ? (table.winner ? "Never certain." : "Not certain so far.") : `Could be certain ${first === 0 ? "from the start" : `after line ${first}`}${wasted > 0 ? `, and played ${wasted} more` : ""}.`;
  const best = telling.map((line) => {
    const index = progress.findIndex((moment) => moment.line === line);
    return box("turn", el("b", {}, `${progress[index - 1].envelopes} to ${progress[index].envelopes}`), el("p", { className: "typed" }, lineOf(log, line)));
  });
  const gaps = unrecorded.length > 0 && aside(`${name} may have known sooner: the log lacks what they saw on line ${unrecorded.join(", ")}.`);
  return box("card stack", el("h3", {}, name), el("p", {}, when), el("div", {}, aside("Possible envelopes, turn by turn"), chart(progress)), best.length > 0 && el("div", {}, aside("What told most"), best), gaps);
}

/** @param {import("./types.js").Case} game @param {string} id */
export function reviewPanel(game, id) {
  const { log, table } = game;
  const result = box("stack", aside("Looking back…"));
  /** @param {Review} review */
  const cards = ({ players, first_certain: first }) => Object.entries(players).map(([name, own]) => playerCard(game, name, first[name], own));
  answer({ command: "review", log })
    .then(cards, (error) => [el("p", {}, messageOf(error))])
    .then((content) => result.replaceChildren(...content));
  const unknown = table.players.flatMap(({ name, hand }, seat) => (hand ? [] : [button(`${name}'s hand`, () => location.assign(`#hand/${id}/${seat}`))]));
  const more = unknown.length > 0 && [aside("After the game, enter a hand to see when that player could have known."), box("choices pairs", unknown)];
  return box("stack", el("h2", {}, "Review"), result, more);
}
