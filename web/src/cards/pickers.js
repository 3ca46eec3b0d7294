// Cards and questions to tap, each game's in its own layout.

import { h } from "../shared/render.js";
import { aside, box, button, group, toggled } from "../shared/widgets.js";
import { capitalised } from "../shared/words.js";
import { COLOURS, SETTINGS, STONES, gemArt, gemNamed, spoken, traitsOf } from "./gems.js";
import { cardFace, hasGems, hasLetters, subjectFace } from "./looks.js";

/**
 * @import {Child} from "../shared/render.js"
 * @import {Deck} from "./looks.js"
 * @typedef {object} Picking
 * @property {string[]} cards those that can be picked
 * @property {(card: string) => unknown} pick
 * @property {string[]} [chosen] if several are picked in turn
 * @property {(card: string) => string | false} [noteOn]
 */

/** Fewer cards than this are quicker to find in one plain list. */
const FEWEST_IN_GRID = 7;

/**
 * Sleuth's sheet: a column for each colour, and a row for each stone in each setting.
 * @param {(card: string, place: number) => Child} cell a `td` @param {Record<string, unknown>} props
 */
export function gemTable(cell, props) {
  let place = 0;
  /** @param {string} stone @param {string} setting */
  const row = (stone, setting) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, h("b", {}, capitalised(stone)), ` ${setting}`),
      COLOURS.map((colour) => cell(gemNamed({ colour, stone, setting }), place++)),
    );
  const heads = COLOURS.map((colour) => h("th", { scope: "col", class: colour }, capitalised(colour)));
  return h(
    "table",
    { class: "gem-table", ...props },
    h("thead", {}, h("tr", {}, h("th", { scope: "col" }, "Gem"), heads)),
    STONES.map((stone) =>
      h(
        "tbody",
        {},
        SETTINGS.map((setting) => row(stone, setting)),
      ),
    ),
  );
}

/** @param {Deck} deck @param {Picking} picking */
export function cardPicker(deck, { cards, pick, chosen, noteOn }) {
  /** @param {string} card @param {Child} face @param {string} [label] for a face without words */
  const tile = (card, face, label) =>
    button(face, () => pick(card), {
      key: card,
      class: "tile",
      disabled: !cards.includes(card),
      "aria-label": label,
      "aria-pressed": chosen?.includes(card),
    });
  if (hasGems(deck) && cards.length >= FEWEST_IN_GRID) {
    return gemTable((card) => h("td", {}, tile(card, gemArt(traitsOf(card)), spoken(card))), {
      "aria-label": "Gems",
    });
  }
  /** @param {string} card */
  const notedTile = (card) => {
    const note = noteOn?.(card);
    return tile(card, [cardFace(deck, card), note && h("small", { class: "note" }, note)]);
  };
  const kinds = deck.kinds.filter((kind) => kind.cards.some((card) => cards.includes(card)));
  const classes = hasLetters(deck) ? "tiles letters" : "tiles";
  if (cards.length < FEWEST_IN_GRID) return box(classes, cards.map(notedTile));
  /** @param {Api.Cards} kind */
  const kindView = ({ name, cards: own }) => [
    kinds.length > 1 && h("h3", { class: "eyebrow" }, name),
    group(classes, name, own.filter((card) => cards.includes(card)).map(notedTile)),
  ];
  return box("stack", kinds.map(kindView));
}

/**
 * So many cards, to be looked over before they count.
 * @param {Deck} deck @param {string[]} cards @param {string[]} chosen @param {(chosen: string[]) => void} set
 */
export const severalPicker = (deck, cards, chosen, set) =>
  cardPicker(deck, { cards, chosen, pick: (card) => set(toggled(chosen, card)) });

/** @param {string[]} chosen @param {number[]} counts those that will do, in rising order */
export function progress(chosen, counts) {
  const over = chosen.length - Math.max(...counts);
  const words = `${chosen.length} of ${counts.join(" or ")} chosen.${over > 0 ? ` Take ${over} off.` : ""}`;
  return h("p", { class: "progress", role: "status" }, words);
}

/** @param {Deck} deck @param {string[]} names @param {(name: string) => unknown} pick */
export function subjectPicker(deck, names, pick) {
  /** @param {string} name */
  const tile = (name) => button(subjectFace(deck, name), () => pick(name), { class: "tile subject" });
  if (!hasGems(deck) || names.length < FEWEST_IN_GRID) {
    return group(hasLetters(deck) ? "tiles letters three" : "tiles", "Questions", names.map(tile));
  }
  /** @param {(string | undefined)[]} traits */
  const cell = (...traits) => {
    const wanted = traits.filter(Boolean).sort().join();
    const name = names.find((own) => own.split(" ").sort().join() === wanted);
    return name ? tile(name) : h("span");
  };
  const columns = [undefined, ...COLOURS];
  const byColour = [undefined, ...STONES, ...SETTINGS].map((row) =>
    columns.map((colour) => cell(colour, row)),
  );
  const bySetting = STONES.map((stone) => SETTINGS.map((setting) => cell(stone, setting)));
  return [
    group("subject-grid", "By colour", byColour),
    aside("A stone in a setting, of any colour:"),
    group("subject-grid three", "By stone and setting", bySetting),
  ];
}
