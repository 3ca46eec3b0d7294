// The first step of a set-up: which game, or which own deck.

import { emblem } from "../cards/emblem.js";
import { openDeck, openNewDeck } from "../decks/form.js";
import { query } from "../engine/queries.js";
import { answer } from "../engine/send.js";
import { icon } from "../shared/icons.js";
import { h } from "../shared/render.js";
import { state } from "../shared/store.js";
import { box, button, complaint, group, working } from "../shared/widgets.js";
import { chooseGame, currentDraft } from "./draft.js";
import { stepFrame } from "./frame.js";

/**
 * @import {SavedDeck} from "../storage/formats.js"
 * @typedef {{game: string, rules: Api.RulesReport, about?: string}} Box
 */

/** These come first, in this order. The rest are editions of them. */
const BEST_KNOWN = ["clue", "cluedo", "black-vienna", "sleuth", "sherlock-13", "master-detective"];

/** @param {Box} box */
function gameTile({ game, rules, about }) {
  const [fewest, most] = rules.seats;
  const players = fewest === most ? `${most} players` : `${fewest} to ${most} players`;
  const title = rules.title || "Own deck";
  const edition = about?.slice(title.length + 1).trim();
  const words = [h("b", {}, title), h("small", {}, edition ? `${players}, ${edition}` : players)];
  return button([emblem(rules), h("span", { class: "grow" }, words)], () => chooseGame(game), {
    class: "game-tile",
    "aria-current": game === currentDraft().game,
  });
}

/** @param {string} game @param {string} [about] @returns {Promise<Box>} */
const boxOf = async (game, about) => ({ game, about, rules: await answer("rules", { game }) });

/**
 * All at once, so that no tile moves under a finger. An own deck that cannot be read is left out.
 * @param {string[]} ownGames
 */
async function fetchBoxes(ownGames) {
  const { games } = await answer("games", {});
  const builtIn = await Promise.all(games.map(({ name, about }) => boxOf(name, about)));
  const own = await Promise.allSettled(ownGames.map((game) => boxOf(game)));
  return { builtIn, own: own.flatMap((result) => (result.status === "fulfilled" ? [result.value] : [])) };
}

/** @param {Box[]} builtIn @param {Box[]} own @param {SavedDeck[]} decks */
function choices(builtIn, own, decks) {
  const known = BEST_KNOWN.flatMap((name) => builtIn.filter(({ game }) => game === name));
  const editions = builtIn.filter((other) => !known.includes(other));
  // That puts the contest's game, which is for three, last.
  editions.sort((one, other) => other.rules.seats[1] - one.rules.seats[1]);
  /** @param {SavedDeck} deck */
  const deckRow = (deck) =>
    box(
      "row",
      own.filter(({ game }) => game === deck.game).map(gameTile),
      button("Edit", () => openDeck(deck), { "aria-label": `Edit ${deck.form.title}` }),
    );
  return [
    group("game-tiles", "Games", known.map(gameTile)),
    h("h3", { class: "eyebrow" }, "Your own decks"),
    decks.map(deckRow),
    button([icon("plus"), "Make your own deck"], () => openNewDeck([...known, ...editions])),
    h("h3", { class: "eyebrow" }, "Other editions"),
    group("game-tiles", "Other editions", editions.map(gameTile)),
  ];
}

export function gameStep() {
  const decks = state.decks.filter((deck) => !deck.deleted);
  const ownGames = [...new Set(decks.map((deck) => deck.game))];
  const { value, error } = query(["boxes", ownGames], () => fetchBoxes(ownGames));
  const body = value
    ? choices(value.builtIn, value.own, decks)
    : complaint(error) || working("Fetching the boxes…");
  return stepFrame({ above: "New game", title: "Which game?", body });
}
