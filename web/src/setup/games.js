// The first step of a set-up: which game, or which own deck.

import { openDeck, openNewDeck } from "../decks/form.js";
import { icon } from "../shared/icons.js";
import { h } from "../shared/render.js";
import { state } from "../shared/store.js";
import { box, button, group } from "../shared/widgets.js";
import { gameTile, withBoxes } from "./boxes.js";
import { chooseGame, currentDraft } from "./draft.js";
import { stepFrame } from "./frame.js";

/** @import {SavedDeck} from "../storage/formats.js" @import {Box, Boxes} from "./boxes.js" */

/** @param {Box} box */
const tile = (box) => gameTile(box, currentDraft().game, chooseGame);

/** @param {Boxes} boxes */
function choices({ known, editions, own }) {
  /** @param {SavedDeck} deck */
  const deckRow = (deck) =>
    box(
      "row",
      own.filter(({ game }) => game === deck.game).map(tile),
      button("Edit", () => openDeck(deck), { "aria-label": `Edit ${deck.form.title}` }),
    );
  return [
    group("game-tiles", "Games", known.map(tile)),
    h("h3", { class: "eyebrow" }, "Your own decks"),
    state.decks.filter((deck) => !deck.deleted).map(deckRow),
    button([icon("plus"), "Make your own deck"], () => openNewDeck([...known, ...editions])),
    h("h3", { class: "eyebrow" }, "Other editions"),
    group("game-tiles", "Other editions", editions.map(tile)),
  ];
}

export const gameStep = () =>
  stepFrame({ above: "New game", title: "Which game?", body: withBoxes(choices) });
