// The games that there are to choose from.

import { emblem } from "../cards/emblem.js";
import { ask, query } from "../engine/queries.js";
import { answer } from "../engine/send.js";
import { icon } from "../shared/icons.js";
import { closeSheets, openSheet } from "../shared/navigation.js";
import { h } from "../shared/render.js";
import { state } from "../shared/store.js";
import { aside, button, complaint, group, working } from "../shared/widgets.js";

/**
 * @import {Child} from "../shared/render.js"
 * @typedef {{game: string, rules: Api.RulesReport, about?: string}} Box
 * @typedef {{known: Box[], editions: Box[], own: Box[]}} Boxes
 */

/** These come first, in this order. The rest are editions of them. */
const BEST_KNOWN = ["clue", "cluedo", "black-vienna", "sleuth", "sherlock-13", "master-detective"];

/** @param {Box} box @param {string} current @param {(game: string) => unknown} choose */
export function gameTile({ game, rules, about }, current, choose) {
  const [fewest, most] = rules.seats;
  const players = fewest === most ? `${most} players` : `${fewest} to ${most} players`;
  const title = rules.title || "Own deck";
  const edition = about?.slice(title.length + 1).trim();
  const words = [h("b", {}, title), h("small", {}, edition ? `${players}, ${edition}` : players)];
  return button([emblem(rules), h("span", { class: "grow" }, words)], () => choose(game), {
    class: "game-tile",
    "aria-current": game === current,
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
  const known = BEST_KNOWN.flatMap((name) => builtIn.filter(({ game }) => game === name));
  const editions = builtIn.filter((other) => !known.includes(other));
  // That puts the contest's game, which is for three, last.
  editions.sort((one, other) => other.rules.seats[1] - one.rules.seats[1]);
  return {
    known,
    editions,
    own: own.flatMap((result) => (result.status === "fulfilled" ? [result.value] : [])),
  };
}

/** @param {(boxes: Boxes) => Child} view */
export function withBoxes(view) {
  const ownGames = [...new Set(state.decks.filter((deck) => !deck.deleted).map((deck) => deck.game))];
  const { value, error } = query(["boxes", ownGames], () => fetchBoxes(ownGames));
  return value ? view(value) : complaint(error) || working("Fetching the boxes…");
}

/** @param {string} current @param {(game: string) => unknown} choose */
function openBoxes(current, choose) {
  /** @param {string} game */
  const chosen = (game) => {
    choose(game);
    closeSheets();
  };
  /** @param {Boxes} boxes */
  const view = ({ known, own, editions }) => [
    group(
      "game-tiles",
      "Games",
      [...known, ...own, ...editions].map((box) => gameTile(box, current, chosen)),
    ),
    aside("A deck that you make under “New game” is here too."),
  ];
  openSheet(() => ({ title: "Which game?", height: "tall", body: withBoxes(view) }));
}

/** The game that is chosen, with a tap to choose another. @param {string} game @param {(game: string) => unknown} choose */
export function gameChoice(game, choose) {
  const { value: rules, error } = ask("rules", { game });
  const title = rules ? rules.title || "Own deck" : error ? "Choose a game" : "…";
  const words = h("span", { class: "grow" }, h("b", {}, title), h("small", {}, "Tap for another game"));
  const face = [rules ? emblem(rules) : h("span", { class: "emblem" }), words, icon("next")];
  return button(face, () => openBoxes(game, choose), { class: "game-tile" });
}
