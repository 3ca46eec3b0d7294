// An own deck while it is made, and saving it. What is typed outlasts Back and a reload.

import { answer } from "../engine/send.js";
import { chooseGame } from "../setup/draft.js";
import { goBack, goThrough, openSheet } from "../shared/navigation.js";
import { notify } from "../shared/notices.js";
import { state, update } from "../shared/store.js";
import { aside, mainButton, rowButton } from "../shared/widgets.js";
import { messageOf } from "../shared/words.js";
import { DECK_FORMAT, newId } from "../storage/formats.js";
import { amend, decks, refreshLibrary } from "../storage/library.js";
import { recall, remember } from "../storage/preferences.js";

/**
 * @import {SavedDeck} from "../storage/formats.js"
 *
 * @typedef {{id: string, name: string}} FormCard a built-in card's id is its name in the box
 * @typedef {object} DeckForm
 * @property {string} id the saved deck's
 * @property {string} base the built-in game whose rules it keeps
 * @property {string} title
 * @property {{name: string, cards: FormCard[]}[]} kinds
 * @property {{name: string, ids: string[]}[]} groups
 * @property {number | null} hidden null for one of each kind
 * @property {boolean} everyoneShows
 * @property {string} [problem]
 */

/** @returns {DeckForm | null} */
export const currentForm = () => state.deckForm ?? recall("deck");

/** @param {DeckForm | null} deckForm */
function setForm(deckForm) {
  remember("deck", deckForm);
  update({ deckForm });
}

/** @param {Partial<DeckForm>} changes */
export function changeForm(changes) {
  const form = currentForm();
  if (form) setForm({ ...form, problem: undefined, ...changes });
}

/** @param {DeckForm} form */
function show(form) {
  setForm(form);
  goThrough("new", "deck");
}

/** @param {SavedDeck} deck */
export function openDeck(deck) {
  const unfinished = currentForm();
  show(unfinished?.id === deck.id ? unfinished : deck.form);
}

/** @param {string} base @param {Api.RulesReport} rules */
function startFrom(base, rules) {
  show({
    id: newId(),
    base,
    title: "",
    kinds: rules.kinds.map(({ name, cards }) => ({
      name,
      cards: cards.map((card) => ({ id: card, name: card })),
    })),
    groups: rules.groups.map(({ name, cards }) => ({ name, ids: cards })),
    hidden: rules.hidden ?? null,
    everyoneShows: rules.everyone_shows,
  });
}

/** @param {import("../setup/boxes.js").Box[]} games */
export function openNewDeck(games) {
  const unfinished = currentForm();
  openSheet(() => ({
    title: "Start from which game?",
    body: [
      unfinished &&
        mainButton(`Go on with ${unfinished.title || "your unfinished deck"}`, () => show(unfinished)),
      aside(
        "You get its cards to change, and it is played by the same rules.",
        unfinished && " Starting anew drops the unfinished deck.",
      ),
      games.map(({ game, rules }) => rowButton(rules.title, null, () => startFrom(game, rules))),
    ],
  }));
}

/** A card whose name was left empty is no card. @param {DeckForm} form @returns {Api.DeckDesign} */
function designOf({ title, kinds, groups, hidden, everyoneShows }) {
  /** @param {FormCard[]} cards */
  const named = (cards) =>
    cards.map(({ id, name }) => ({ id, name: name.trim() })).filter(({ name }) => name);
  const cards = named(kinds.flatMap((kind) => kind.cards));
  /** @param {FormCard[]} some */
  const names = (some) => some.map(({ name }) => name);
  return {
    title: title.trim(),
    kinds: kinds.map((kind) => ({ name: kind.name.trim(), cards: names(named(kind.cards)) })),
    groups: groups
      .map(({ name, ids }) => ({
        name: name.trim(),
        cards: names(cards.filter(({ id }) => ids.includes(id))),
      }))
      .filter((group) => group.cards.length > 0),
    renamed: Object.fromEntries(cards.map(({ id, name }) => [id, name])),
    hidden,
    everyone_shows: everyoneShows,
  };
}

/** Saves the deck, and goes on to set up a game with it. @param {DeckForm} form */
export async function saveDeck(form) {
  if (!form.title.trim()) return changeForm({ problem: "Give the deck a name." });
  try {
    const { text: game } = await answer("design", { game: form.base, deck: designOf(form) });
    await decks.put({ id: form.id, format: DECK_FORMAT, form, game, changed: Date.now(), deleted: null });
    await refreshLibrary();
    chooseGame(game);
    setForm(null);
  } catch (error) {
    changeForm({ problem: messageOf(error) });
  }
}

/** @param {DeckForm} form */
export async function deleteDeck({ id, title }) {
  await amend(decks, id, { deleted: Date.now() });
  goBack();
  setForm(null);
  notify("moment", `${title} is deleted.`, { label: "Undo", act: () => amend(decks, id, { deleted: null }) });
}
