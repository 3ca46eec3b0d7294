// The form for an own deck.

import { ask } from "../engine/queries.js";
import { stepFrame } from "../setup/frame.js";
import { gameStep } from "../setup/games.js";
import { icon } from "../shared/icons.js";
import { h } from "../shared/render.js";
import { state } from "../shared/store.js";
import {
  box,
  button,
  chip,
  complaint,
  counter,
  field,
  focus,
  group,
  iconButton,
  mainButton,
  textInput,
  toggled,
} from "../shared/widgets.js";
import { newId } from "../storage/formats.js";
import { changeForm, currentForm, deleteDeck, saveDeck } from "./form.js";

/** @import {DeckForm, FormCard} from "./form.js" */

const newCard = () => ({ id: newId(), name: "" });

/** @param {DeckForm} form @param {DeckForm["kinds"][number]} kind @param {number} place */
function kindView({ kinds }, kind, place) {
  /** @param {Partial<typeof kind>} changes */
  const change = (changes) => changeForm({ kinds: kinds.with(place, { ...kind, ...changes }) });
  /** @param {FormCard} card @param {number} index */
  const cardRow = (card, index) => {
    const label = `${kind.name} ${index + 1}`;
    const rename = (/** @type {string} */ name) =>
      change({ cards: kind.cards.with(index, { ...card, name }) });
    return h(
      "li",
      { key: card.id, class: "row" },
      textInput(card.name, rename, {
        "aria-label": label,
        whenShown: card.name === "" && kind.name !== "" ? focus : null,
      }),
      iconButton("close", `Remove ${card.name || label}`, () =>
        change({ cards: kind.cards.toSpliced(index, 1) }),
      ),
    );
  };
  return box(
    "panel stack",
    field("Kind of card", kind.name, (name) => change({ name }), { class: "strong" }),
    h("ul", { class: "card-fields" }, kind.cards.map(cardRow)),
    box(
      "pair quiet",
      button([icon("plus"), "Add a card"], () => change({ cards: [...kind.cards, newCard()] })),
      kinds.length > 1 && button("Remove this kind", () => changeForm({ kinds: kinds.toSpliced(place, 1) })),
    ),
  );
}

/** @param {DeckForm} form @param {DeckForm["groups"][number]} own @param {number} place */
function groupView({ kinds, groups }, own, place) {
  /** @param {Partial<typeof own>} changes */
  const change = (changes) => changeForm({ groups: groups.with(place, { ...own, ...changes }) });
  const cards = kinds.flatMap((kind) => kind.cards).filter((card) => card.name);
  const members = cards.map(({ id, name }) =>
    chip(name, own.ids.includes(id), () => change({ ids: toggled(own.ids, id) })),
  );
  return box(
    "panel stack",
    field("Something to ask about", own.name, (name) => change({ name }), { class: "strong" }),
    group("chip-row", `Cards with ${own.name}`, members),
  );
}

/** @param {DeckForm} form */
function rulesView({ base, kinds, hidden, everyoneShows }) {
  const hasSuggestions = ask("rules", { game: base }).value?.suggestions;
  return box(
    "panel stack",
    h("h3", {}, "In the envelope"),
    group(
      "segments",
      "In the envelope",
      chip("One of each kind", hidden === null, () => changeForm({ hidden: null })),
      chip("Any cards", hidden !== null, () => changeForm({ hidden: hidden ?? kinds.length })),
    ),
    hidden !== null && counter("How many", hidden, (count) => changeForm({ hidden: count }), 1),
    hasSuggestions && [
      h("h3", {}, "Who shows a card"),
      group(
        "segments",
        "Who shows a card",
        chip("The first who can", !everyoneShows, () => changeForm({ everyoneShows: false })),
        chip("All who can", everyoneShows, () => changeForm({ everyoneShows: true })),
      ),
    ],
  );
}

export function deckScreen() {
  const form = currentForm();
  if (!form) return gameStep();
  const { kinds, groups } = form;
  const isSaved = state.decks.some((deck) => deck.id === form.id && !deck.deleted);
  return stepFrame({
    above: "Your own deck",
    title: "What is on the cards?",
    body: [
      field("Name of the deck", form.title, (title) => changeForm({ title }), { class: "strong" }),
      kinds.map((kind, place) => kindView(form, kind, place)),
      button([icon("plus"), "Add a kind of card"], () =>
        changeForm({ kinds: [...kinds, { name: "", cards: [newCard(), newCard()] }] }),
      ),
      groups.map((own, place) => groupView(form, own, place)),
      groups.length > 0 &&
        button([icon("plus"), "Add something to ask about"], () =>
          changeForm({ groups: [...groups, { name: "", ids: [] }] }),
        ),
      rulesView(form),
      isSaved && button("Delete this deck", () => deleteDeck(form), { class: "danger" }),
    ],
    footer: [complaint(form.problem), mainButton("Save the deck", () => saveDeck(form))],
  });
}
