// Sleuth's gems, which are drawn and laid out by colour, stone and setting.

import { h } from "../shared/render.js";

/** @typedef {{colour?: string, stone?: string, setting?: string}} Traits a question leaves some out */

export const COLOURS = ["red", "blue", "green", "yellow"];
export const STONES = ["diamond", "pearl", "opal"];
export const SETTINGS = ["solitaire", "pair", "cluster"];

const GEM_NAME = `(${COLOURS.join("|")})-(${STONES.join("|")})-(${SETTINGS.join("|")})`;
const GEM = new RegExp(`^${GEM_NAME}$`);
const GEMS_IN_TEXT = new RegExp(GEM_NAME, "g");

/** The centre and the radius of each stone, on a square of 24. @type {Record<string, number[][]>} */
const PLACES = {
  solitaire: [[12, 12, 8.5]],
  pair: [
    [6, 12, 5.6],
    [18, 12, 5.6],
  ],
  cluster: [
    [12, 6.4, 5.2],
    [6, 17.2, 5.2],
    [18, 17.2, 5.2],
  ],
};

/** Stands for a colour alone. */
const SWATCH = "M1 7q5.5-4 11 0t11 0v10q-5.5 4-11 0t-11 0z";

/** @param {string} card */
export const isGem = (card) => GEM.test(card);

/** @param {Required<Traits>} traits */
export const gemNamed = ({ colour, stone, setting }) => `${colour}-${stone}-${setting}`;

/** Text with its gems as people say them. @param {string} text */
export const spoken = (text) => text.replace(GEMS_IN_TEXT, "$1 $2 $3");

/** What a gem, or a question such as "red pair", says. @param {string} name @returns {Traits} */
export function traitsOf(name) {
  const words = name.split(/[- ]/);
  /** @param {string[]} values */
  const among = (values) => values.find((value) => words.includes(value));
  return { colour: among(COLOURS), stone: among(STONES), setting: among(SETTINGS) };
}

/** @param {number} x @param {number} y @param {number} wide @param {number} high */
const oval = (x, y, wide, high) =>
  `M${x - wide} ${y}a${wide} ${high} 0 1 0 ${2 * wide} 0a${wide} ${high} 0 1 0 ${-2 * wide} 0`;

/** The outline of a stone, and its glint. @param {string | undefined} stone @param {number[]} place */
function cut(stone, [x, y, r]) {
  switch (stone) {
    case "diamond":
      return [
        `M${x} ${y + r}l${-r} ${-1.2 * r}l${0.45 * r} ${-0.65 * r}h${1.1 * r}l${0.45 * r} ${0.65 * r}z`,
        `M${x - 0.8 * r} ${y - 0.2 * r}h${1.6 * r}M${x - 0.35 * r} ${y - 0.2 * r}L${x} ${y + 0.7 * r}l${0.35 * r} ${-0.9 * r}`,
      ];
    case "pearl":
      return [
        oval(x, y, 0.92 * r, 0.92 * r),
        `M${x - 0.55 * r} ${y}q0 ${-0.55 * r} ${0.55 * r} ${-0.55 * r}`,
      ];
    case "opal":
      return [oval(x, y, 0.62 * r, 1.08 * r), oval(x, y, 0.26 * r, 0.62 * r)];
    default:
      return [`M${x - 0.7 * r} ${y - 0.7 * r}h${1.4 * r}v${1.4 * r}h${-1.4 * r}z`, ""];
  }
}

/** @param {Traits} traits */
export function gemArt({ colour, stone, setting }) {
  const cuts =
    stone || setting ? PLACES[setting ?? "solitaire"].map((place) => cut(stone, place)) : [[SWATCH, ""]];
  return h(
    "svg",
    { class: `art gem ${colour ?? ""}`, viewBox: "0 0 24 24", "aria-hidden": true },
    h("path", { d: cuts.map(([outline]) => outline).join("") }),
    h("path", { class: "glint", d: cuts.map(([, glint]) => glint).join("") }),
  );
}
