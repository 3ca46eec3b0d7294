// How each known hand's possible envelopes fell.

import { aside, box, button, el, messageOf, shape } from "./dom.js";
import { lineOf } from "./log-text.js";
import { answer } from "./send.js";
import { whenOf } from "./table.js";

/**
 * @typedef {{line: number, turn: number, envelopes: number | null}} Moment
 * @typedef {{summary: import("./types.js").Message[], by_turn: Moment[], most_telling_by_turn: number[]}} PlayerReview
 * @typedef {{players: Record<string, PlayerReview>}} Review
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
  const ends = [shape("text", { x: LEFT, y: 126 }, "start"), shape("text", { x: RIGHT, y: 126, "text-anchor": "end" }, `turn ${progress.at(-1)?.turn}`)];
  const label = `Possible envelopes fell from ${counts[0]} to ${counts.at(-1)}`;
  return shape("svg", { class: "chart", viewBox: "0 0 320 130", role: "img", "aria-label": label }, ...levels, ...ends, shape("polyline", { points }));
}

/** @param {import("./types.js").Case} game @param {string} name @param {PlayerReview} review */
function playerCard({ log, table }, name, { summary, by_turn: moments, most_telling_by_turn: telling }) {
  const [verdict, ...caveats] = summary.map((finding) => finding.text);
  const best = telling.map((index) => {
    const { line, envelopes } = moments[index];
    const lines = table.history.find((item) => item.lines.includes(line))?.lines ?? [];
    const typed = lines.map((own) => el("p", { className: "typed" }, lineOf(log, own)));
    return box("turn", el("b", {}, `${moments[index - 1].envelopes} to ${envelopes}, ${whenOf(table, line)}`), typed);
  });
  const fall = el("div", {}, aside("Possible envelopes, turn by turn"), chart(moments));
  const told = best.length > 0 && el("div", {}, aside("What told most"), best);
  return box("card stack", el("h3", {}, name), el("p", {}, verdict), fall, told, caveats.map((caveat) => aside(caveat)));
}

/** @param {import("./types.js").Case} game @param {string} id */
export function reviewPanel(game, id) {
  const { log, table } = game;
  const result = box("stack", aside("Looking back…"));
  /** @param {Review} review */
  const cards = ({ players }) => Object.entries(players).map(([name, own]) => playerCard(game, name, own));
  answer({ command: "review", log })
    .then(cards, (error) => [el("p", {}, messageOf(error))])
    .then((content) => result.replaceChildren(...content));
  const unknown = table.players.flatMap(({ name, hand }, seat) => (hand ? [] : [button(`${name}'s hand`, () => location.assign(`#hand/${id}/${seat}`))]));
  const more = unknown.length > 0 && [aside("After the game, enter a hand to see when that player could have known."), box("choices pairs", unknown)];
  return box("stack", el("h2", {}, "Review"), result, more);
}
