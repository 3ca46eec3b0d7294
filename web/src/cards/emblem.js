// Three things from a game's box, to know it by.

import { drawing } from "../shared/icons.js";
import { h } from "../shared/render.js";
import { SYMBOLS } from "./art.js";
import { gemArt } from "./gems.js";
import { cardArt, hasGems } from "./looks.js";

/** @import {Deck} from "./looks.js" */

const FACES = 3;
const GEMS = [
  { colour: "red", stone: "diamond" },
  { colour: "blue", stone: "pearl", setting: "cluster" },
  { colour: "green", stone: "opal", setting: "pair" },
];

/** @param {string} card */
const initial = (card) => h("b", {}, Array.from(card)[0]);

/** @param {Deck} deck */
function facesOf(deck) {
  if (hasGems(deck)) return GEMS.map(gemArt);
  if (deck.kinds.length > 1)
    return deck.kinds.map(({ cards }) => cardArt(deck, cards[0]) || initial(cards[0]));
  const symbols = deck.groups.flatMap(({ name }) => SYMBOLS.get(name) ?? []);
  if (symbols.length >= FACES) return symbols.map((symbol) => drawing(symbol, "art"));
  return deck.kinds[0].cards.map(initial);
}

/** @param {Deck} deck */
export function emblem(deck) {
  const faces = facesOf(deck).slice(0, FACES);
  return h(
    "span",
    { class: "emblem", "aria-hidden": true },
    faces.map((face) => h("span", {}, face)),
  );
}
