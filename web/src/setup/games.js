// The first step of a set-up: which game, or which own deck.

import { gemArt } from "../cards/gems.js";
import { cardArt, hasGems, subjectFace } from "../cards/looks.js";
import { openDeck, openNewDeck } from "../decks/form.js";
import { ask } from "../engine/queries.js";
import { icon } from "../shared/icons.js";
import { h } from "../shared/render.js";
import { state } from "../shared/store.js";
import { box, button, complaint, group, working } from "../shared/widgets.js";
import { chooseGame, currentDraft } from "./draft.js";
import { stepFrame } from "./frame.js";

/** @import {Deck} from "../cards/looks.js" @import {Child} from "../shared/render.js" */

/** These get a large tile each, in this order. The rest are editions of them. */
const BEST_KNOWN = ["clue", "cluedo", "black-vienna", "sleuth", "sherlock-13", "master-detective"];

/** Three things from the box, to know a game by. @param {Deck} deck */
export function emblem(deck) {
  const [first] = deck.kinds;
  /** @type {Child[]} */
  let faces = first.cards.slice(0, 3).map((card) => h("b", {}, Array.from(card)[0]));
  if (hasGems(deck)) {
    faces = [
      gemArt({ colour: "red", stone: "diamond" }),
      gemArt({ colour: "blue", stone: "pearl", setting: "cluster" }),
      gemArt({ colour: "green", stone: "opal", setting: "pair" }),
    ];
  } else if (deck.kinds.length > 1) {
    faces = deck.kinds
      .slice(0, 3)
      .map(({ cards }) => cardArt(deck, cards[0]) || h("b", {}, Array.from(cards[0])[0]));
  } else if (deck.groups.length >= 3) {
    faces = deck.groups.slice(0, 3).map(({ name }, place) => subjectFace(deck, name)[0] || faces[place]);
  }
  return h(
    "span",
    { class: "emblem", "aria-hidden": true },
    faces.map((face) => h("span", {}, face)),
  );
}

/** @param {string} game @param {string} [about] */
function gameTile(game, about) {
  const { value: rules } = ask("rules", { game });
  if (!rules) return null;
  const [fewest, most] = rules.seats;
  const players = fewest === most ? `${most} players` : `${fewest} to ${most} players`;
  const title = rules.title || "Own deck";
  const edition = about?.slice(title.length + 1).trim();
  const words = h(
    "span",
    { class: "grow" },
    h("b", {}, title),
    h("small", {}, edition ? `${players}, ${edition}` : players),
  );
  return button([emblem(rules), words], () => chooseGame(game), {
    key: game,
    class: "game-tile",
    "aria-label": title,
    "aria-current": game === currentDraft().game,
  });
}

/** @param {Api.GameReport[]} games */
function choices(games) {
  const { game: chosen } = currentDraft();
  const known = BEST_KNOWN.flatMap((name) => games.filter((game) => game.name === name));
  const editions = games.filter((game) => !known.includes(game));
  const decks = state.decks.filter((deck) => !deck.deleted);
  const isListed = games.some((game) => game.name === chosen) || decks.some((deck) => deck.game === chosen);
  const ownRows = decks.map((deck) =>
    box(
      "row",
      gameTile(deck.game),
      button("Edit", () => openDeck(deck), { "aria-label": `Edit ${deck.form.title}` }),
    ),
  );
  return [
    chosen && !isListed && gameTile(chosen),
    group(
      "game-tiles",
      "Games",
      known.map(({ name, about }) => gameTile(name, about)),
    ),
    h("h3", { class: "eyebrow" }, "Your own decks"),
    ownRows,
    button([icon("plus"), "Make your own deck"], () => openNewDeck(games)),
    h("h3", { class: "eyebrow" }, "Other editions"),
    group(
      "game-tiles",
      "Other editions",
      editions.map(({ name, about }) => gameTile(name, about)),
    ),
  ];
}

export function gameStep() {
  const { value, error } = ask("games", {});
  const body = value ? choices(value.games) : complaint(error) || working("Fetching the boxes…");
  return stepFrame({ above: "New game", title: "Which game?", body });
}
