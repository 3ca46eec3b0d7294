// How the possible answers fell, turn by turn. Each halving is as tall as any other.

import { h } from "../shared/render.js";

const PLOT = { left: 38, right: 308, top: 10, bottom: 106 };
const MOST_TURN_MARKS = 8;
const ROUND_STEPS = [1, 2, 5, 10, 20, 50, 100, 200, 500];

/** @param {Api.Moment[]} moments @param {number} turns how many were played */
export function chartView(moments, turns) {
  const points = moments.flatMap(({ turn, envelopes }) => (envelopes ? [{ turn, envelopes }] : []));
  if (points.length === 0 || turns === 0) return null;
  const most = Math.max(2, ...points.map((point) => point.envelopes));
  /** @param {number} turn */
  const x = (turn) => PLOT.left + ((PLOT.right - PLOT.left) * turn) / turns;
  /** @param {number} count */
  const y = (count) => PLOT.bottom - ((PLOT.bottom - PLOT.top) * Math.log(count)) / Math.log(most);
  const steps = points.map(({ turn, envelopes }) => `H${x(turn)}V${y(envelopes)}`).join("");
  const fall = `M${PLOT.left} ${y(points[0].envelopes)}${steps}H${PLOT.right}`;

  const levels = [...new Set([1, Math.round(Math.sqrt(most)), most])].map((count) => [
    h("path", { class: "axis", d: `M${PLOT.left} ${y(count)}H${PLOT.right}` }),
    h("text", { x: PLOT.left - 5, y: y(count) + 4, "text-anchor": "end" }, count),
  ]);
  const step = ROUND_STEPS.find((size) => turns / size <= MOST_TURN_MARKS) ?? turns;
  const marked = Array.from({ length: Math.floor(turns / step) }, (_, index) => (index + 1) * step);
  const marks = marked.map((turn) => [
    h("path", { class: "axis", d: `M${x(turn)} ${PLOT.bottom}v5` }),
    h("text", { class: "turn-mark", x: x(turn), y: PLOT.bottom + 18, "text-anchor": "middle" }, turn),
  ]);
  const label = `Possible answers fell from ${points[0].envelopes} to ${points.at(-1)?.envelopes} in ${turns} turns`;
  return h(
    "svg",
    { class: "chart", viewBox: "0 0 320 130", role: "img", "aria-label": label },
    h("path", { class: "area", d: `${fall}V${PLOT.bottom}H${PLOT.left}z` }),
    levels,
    marks,
    h("text", { x: PLOT.left - 5, y: PLOT.bottom + 18, "text-anchor": "end" }, "turn"),
    h("path", { class: "fall", d: fall }),
  );
}
