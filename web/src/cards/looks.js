// How a deck's cards and questions look.

import { drawing, icon } from "../shared/icons.js";
import { h } from "../shared/render.js";
import { DOOR, PAWN, PICTURES, SUSPECT_COLOURS, SYMBOLS } from "./art.js";
import { COLOURS, SETTINGS, STONES, gemArt, isGem, spoken, traitsOf } from "./gems.js";

/** @typedef {{kinds: Api.Cards[], groups: Api.Cards[]}} Deck */

export const ENVELOPE = "envelope";
export const FACE_UP = "table";
const FACE_DOWN = "pile";

/** Steps of this many degrees keep any run of hues far apart. */
const GOLDEN_ANGLE = 137.5;

/** @param {Deck} deck */
export const cardsOf = (deck) => deck.kinds.flatMap((kind) => kind.cards);

/** @param {Deck} deck */
export function hasGems(deck) {
  const cards = deck.kinds[0].cards;
  return (
    deck.kinds.length === 1 &&
    cards.length === COLOURS.length * STONES.length * SETTINGS.length &&
    cards.every(isGem)
  );
}

/** @param {Deck} deck */
export const hasLetters = (deck) => deck.kinds.every((kind) => kind.cards.every((card) => card.length <= 2));

/** @param {string} colour */
export const pawn = (colour) =>
  h(
    "svg",
    { class: "art pawn", viewBox: "0 0 24 24", "aria-hidden": true },
    h("path", { d: PAWN, fill: colour }),
  );

/** @param {Deck} deck @param {string} suspect */
export const suspectColour = (deck, suspect) =>
  SUSPECT_COLOURS.get(suspect) ?? `hsl(${cardsOf(deck).indexOf(suspect) * GOLDEN_ANGLE} 55% 52%)`;

/** @param {Deck} deck @param {string} card */
export function cardArt(deck, card) {
  if (isGem(card)) return gemArt(traitsOf(card));
  const [first, ...others] = deck.kinds;
  if (first.cards.includes(card) && others.length > 0) return pawn(suspectColour(deck, card));
  const isRoom = others.some((kind) => kind.name === "Room" && kind.cards.includes(card));
  const picture = PICTURES.get(card) ?? (isRoom && DOOR);
  return picture && drawing(picture, "art");
}

/** The symbols that are printed on a card. @param {Deck} deck @param {string} card */
function cardSymbols(deck, card) {
  const symbols = deck.groups.flatMap(({ name, cards }) => (cards.includes(card) && SYMBOLS.get(name)) || []);
  return (
    symbols.length > 0 &&
    h(
      "span",
      { class: "symbols" },
      symbols.map((symbol) => drawing(symbol, "art")),
    )
  );
}

/** A card's picture and name. @param {Deck} deck @param {string} card */
export const cardFace = (deck, card) => [
  cardArt(deck, card),
  h("span", { class: card.length === 1 ? "card-name letters" : "card-name" }, spoken(card)),
  cardSymbols(deck, card),
];

/** Some cards in a row, to look at. @param {Deck} deck @param {string[]} cards */
export const cardRow = (deck, cards, classes = "card-row") =>
  h(
    "ul",
    { class: classes },
    cards.map((card) => h("li", {}, cardFace(deck, card))),
  );

/** A question card, a symbol or a kind of gem. @param {Deck} deck @param {string} name */
export function subjectFace(deck, name) {
  const symbol = SYMBOLS.get(name);
  const traits = traitsOf(name);
  const isOfGems = hasGems(deck) && Object.values(traits).some(Boolean);
  const art = isOfGems ? gemArt(traits) : symbol && drawing(symbol, "art");
  return [art, h("span", { class: hasLetters(deck) ? "card-name letters" : "card-name" }, spoken(name))];
}

/** @param {string} holder */
export const isPlace = (holder) => [ENVELOPE, FACE_UP, FACE_DOWN].includes(holder);

/** A holder in the middle of a sentence. @param {string} holder */
export const holderName = (holder) => (isPlace(holder) ? `the ${holder}` : holder);

/** A holder at the start of one. @param {string} holder */
export const holderTitle = (holder) => (isPlace(holder) ? `The ${holder}` : holder);

/** @param {string} holder */
export const holderIcon = (holder) => (holder === ENVELOPE || holder === FACE_DOWN) && icon(holder);

/** @param {number} count */
export const chips = (count) =>
  h(
    "span",
    { class: "chips", "aria-hidden": true },
    Array.from({ length: count }, () => h("i")),
  );
